// The catalogue's section that JavaScript shows. The release build leaves out the others.
import catalogue from "../messages/en.json" with { type: "json" };

export const { loader } = catalogue;
