/** The cache in which the page leaves the module that it has downloaded, for the worker to take. */
export const HANDOVER_CACHE = "lights-out handover";
