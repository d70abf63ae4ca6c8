import { rulingFor } from "../rulings.js";

/**
 * Sorts the findings of every scan under their rulings, and lists each reason that the audit fails.
 * @param {{ scanner: string, state?: string, planted?: boolean, findings: import("../scanners.js").Finding[] }[]} scans
 * @param {{ group: string, passed: boolean }[]} tests
 */
export function judge(scans, tests) {
  const failures = new Set();
  const settled = new Map();
  for (const { scanner, state, findings } of scans.filter((scan) => !scan.planted)) {
    for (const finding of findings) {
      const ruling = rulingFor(finding, state);
      if (!ruling) {
        failures.add(`${scanner}, ${state}: ${finding.kind === "violation" ? "violation of" : "unsettled review of"} ${finding.rule} at ${finding.html}`);
        continue;
      }
      if (!settled.has(ruling)) settled.set(ruling, { ...ruling, scanner, message: finding.message, count: 0, states: new Set(), elements: new Set() });
      const entry = settled.get(ruling);
      entry.count += 1;
      entry.states.add(state);
      entry.elements.add(finding.html);
    }
  }
  for (const { rule, test } of settled.values()) {
    const runs = tests.filter(({ group }) => group === test);
    if (test && !(runs.length > 0 && runs.every(({ passed }) => passed))) failures.add(`${rule} rests on the test “${test}”, which did not pass.`);
  }
  return { failures: [...failures], settled: [...settled.values()] };
}
