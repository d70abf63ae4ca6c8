// Makes the Custom Elements Manifest from the package's types, so that editors complete the element's attributes.
import ts from "typescript";

const TYPES = "src/web/lights-out.d.ts";
const MODULE = "dist/lights-out.js";

export function manifest() {
  const program = ts.createProgram([TYPES], { lib: ["lib.es5.d.ts"], types: [] });
  const [checker, source] = [program.getTypeChecker(), /** @type {ts.SourceFile} */ (program.getSourceFile(TYPES))];
  const exported = checker.getExportsOfModule(/** @type {ts.Symbol} */ (checker.getSymbolAtLocation(source)));
  const named = (/** @type {string} */ name) => /** @type {ts.Symbol} */ (exported.find((symbol) => symbol.name === name));
  const about = (/** @type {ts.Symbol} */ symbol) => ts.displayPartsToString(symbol.getDocumentationComment(checker));
  const membersOf = (/** @type {string} */ name) => [.../** @type {ts.SymbolTable} */ (named(name).members).values()];
  const describe = (/** @type {ts.Symbol} */ member) => ({
    name: member.name,
    description: about(member),
    type: { text: /** @type {ts.PropertySignature} */ (member.valueDeclaration).type?.getText() },
  });
  const element = named("LightsOutElement");
  /** Each such tag on the element is a name and then a description. */
  const tagged = (/** @type {string} */ tag) =>
    element
      .getJsDocTags()
      .filter(({ name }) => name === tag)
      .map(({ text }) => ts.displayPartsToString(text).split(/ (.*)/s))
      .map(([name, description]) => ({ name, description }));

  const declaration = {
    kind: "class",
    name: "LightsOut",
    description: about(element),
    customElement: true,
    tagName: "lights-out",
    attributes: membersOf("LightsOutAttributes").map(describe),
    events: membersOf("LightsOutEventMap").map(describe),
    members: membersOf("LightsOutElement").map((member) =>
      member.flags & ts.SymbolFlags.Method ? { kind: "method", name: member.name, description: about(member) } : { kind: "field", ...describe(member) },
    ),
    cssParts: tagged("csspart"),
    cssProperties: tagged("cssprop"),
  };
  const definition = { kind: "custom-element-definition", name: declaration.tagName, declaration: { name: declaration.name, module: MODULE } };
  return { schemaVersion: "2.1.0", modules: [{ kind: "javascript-module", path: MODULE, declarations: [declaration], exports: [definition] }] };
}
