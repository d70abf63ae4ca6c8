// "lights-out/react": the element in React's JSX. It is an entry of its own, so that no other host needs React's types.
import type { DetailedHTMLProps, HTMLAttributes } from "react";

import type { LightsOutAttributes, LightsOutElement } from "./lights-out.js";

export type { LightsOutAttributes, LightsOutElement, LightsOutEventMap, LightsOutMessages, LightsOutProgress } from "./lights-out.js";

declare module "react" {
  namespace JSX {
    interface IntrinsicElements {
      "lights-out": DetailedHTMLProps<HTMLAttributes<LightsOutElement>, LightsOutElement> & LightsOutAttributes;
    }
  }
}
