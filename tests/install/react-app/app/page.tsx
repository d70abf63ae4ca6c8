// The test writes this component from the embedding guide.
export { default } from "./game";
