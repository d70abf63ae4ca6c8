/** The element's events, less `lights-out:`. The iframe posts each as a message. */
export const EVENTS = ["ready", "change", "complete", "locked", "start", "check", "hint", "restart", "boss", "error"];
