/** The attributes that choose a puzzle. */
export const PUZZLE_ATTRIBUTES = "rule size goal wrap board par level difficulty states pattern wiring switches target".split(" ");

/** The element's attributes, which are also the iframe's parameters. */
export const ATTRIBUTES = ["mode", ...PUZZLE_ATTRIBUTES, "name", "face", "date", "theme", "language", "fit", "boss", "storage-key", "share-url", "next-url", "loading"];
