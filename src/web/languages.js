// The languages, under `trunk serve`. The release build writes a version of this file with every catalogue in src/messages.

/**
 * Each language's own name and the address of its catalogue, by its tag.
 * @type {Record<string, { name: string, address: () => URL | string }>}
 */
export const LANGUAGES = { en: { name: "English", address: () => "messages/en.json" } };
