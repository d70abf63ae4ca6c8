// The catalogue's sections that JavaScript shows. The release build keeps only these.
import catalogue from "../messages/en.json" with { type: "json" };

export const { loader, page } = catalogue;
