// Puzzles that people bring to the solver, each as the taps that enter it.
import { control, lever, tile } from "../support.js";

const LEVERS = [[1, 2, 5], [2, 3, 6], [1, 4], [3, 4, 5], [2, 4]];
const row = (page, number, ...columns) => columns.map((column) => tile(page, number, column));

export const PUZZLES = {
  "a 3×3 cross": {
    taps: (page) => [control(page, "Smaller"), control(page, "Smaller"), ...row(page, 1, 1), ...row(page, 3, 3)],
    link: "rule=cross&board=100-000-001",
    presses: 6,
  },
  "a ring of eight": {
    taps: (page) => [control(page, "Ring"), ...row(page, 1, 1, 3, 4, 6)],
    link: "rule=cross&board=10110100&goal=on&wrap=1",
    presses: 4,
  },
  "four cubes of four states": {
    taps: (page) => [control(page, "Dials"), ...row(page, 1, 1, 2, 2, 4, 4, 4)],
    link: "states=4&rule=cross&board=1203&goal=same",
    presses: 8,
  },
  "five levers wired to six lamps": {
    taps: (page) => [control(page, "Levers"), ...LEVERS.flatMap((lamps, index) => [lever(page, index + 1), ...row(page, 1, ...lamps)])],
    link: "switches=110010-011001-100100-001110-010100&board=000000&goal=on",
    presses: 3,
  },
  "a target picture": {
    taps: (page) => [control(page, "Set goal"), ...row(page, 1, 1, 2), ...row(page, 2, 1)],
    link: "rule=cross&board=00000-00000-00000-00000-00000&target=11000-10000-00000-00000-00000",
    presses: 1,
  },
  "a hexagon": {
    taps: (page) => [control(page, "Hexagon"), control(page, "Smaller"), ...row(page, 1, 2, 3), ...row(page, 2, 1, 2)],
    link: "board=_11-110-00_&rule=hex",
    presses: 1,
  },
  "a row that is taught": {
    taps: (page) => [control(page, "Row"), ...row(page, 1, 2, 3, 4), control(page, "Teach it"), ...row(page, 1, 1, 1, 5)],
    link: "wiring=10001-11100-01110-00111-00011&board=01110&goal=on",
    presses: 1,
  },
};
