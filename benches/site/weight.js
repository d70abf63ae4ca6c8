// Each download, up to the first press, against its budget.
import { downloads, kilobytes, packedSize } from "../../scripts/site/budget.js";

export function weight({ report }) {
  for (const { title, files, budget } of Object.values(downloads("dist"))) {
    const bytes = files.reduce((sum, name) => sum + packedSize("dist", name), 0);
    report(`${title}: ${kilobytes(bytes)}, against ${kilobytes(budget)}`, bytes <= budget);
  }
}
