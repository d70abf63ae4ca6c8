/** What the service worker keeps. The release build defines it. */
declare const RELEASE: {
  version: string;
  /** The addresses in index.html that change with their contents. */
  parts: string[];
  /** The names of the site's other pages, less `.html`. */
  pages: string[];
  /** Each address to keep beside the page, with its integrity hash. */
  files: Record<string, string>;
};
