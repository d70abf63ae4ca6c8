/** The cache in which the page leaves the module that it has downloaded, for the worker to take. */
export const DOWNLOAD_CACHE = "lights-out download";
