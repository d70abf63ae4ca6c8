// Puzzles that people bring to the solver, each as the taps that enter it, up to its lights.
import { control, tile } from "../support.js";

const LEVERS = [[1, 2, 5], [2, 3, 6], [1, 4], [3, 4, 5], [2, 4]];
const row = (page, number, ...columns) => columns.map((column) => tile(page, number, column));
const controls = (page, ...names) => names.map((name) => control(page, name));
/** Teaches the switches of one row, each with its lights. */
const teach = (page, switches) => switches.flatMap((lights, index) => [...row(page, 1, ...lights), control(page, index + 1 < switches.length ? "Next switch" : "Finish teaching")]);

export const PUZZLES = {
  "a 3×3 cross": {
    taps: (page) => [...controls(page, "Fewer columns", "Fewer columns", "Fewer rows", "Fewer rows", "Lights"), ...row(page, 1, 1), ...row(page, 3, 3)],
    link: "rule=cross&board=100-000-001",
    presses: 6,
  },
  "a ring of eight": {
    taps: (page) => [...controls(page, "Ring", "Lights"), ...row(page, 1, 1, 3, 4, 6)],
    link: "rule=cross&board=10110100&goal=on&wrap=1",
    presses: 4,
  },
  "four cubes of four states": {
    taps: (page) => [...controls(page, "Dials", "Lights"), ...row(page, 1, 1, 2, 2, 4, 4, 4)],
    link: "states=4&rule=cross&board=1203&goal=same",
    presses: 8,
  },
  "five levers wired to six lamps": {
    taps: (page) => [...controls(page, "Levers", "Next"), ...teach(page, LEVERS), control(page, "Lights")],
    link: "switches=110010-011001-100100-001110-010100&board=000000&goal=on",
    presses: 3,
  },
  "a target picture": {
    taps: (page) => [...controls(page, "Lights", "A picture"), ...row(page, 1, 1, 2), ...row(page, 2, 1)],
    link: "rule=cross&board=00000-00000-00000-00000-00000&target=11000-10000-00000-00000-00000",
    presses: 1,
  },
  "a hexagon": {
    taps: (page) => [...controls(page, "Hexagon", "Smaller", "Lights"), ...row(page, 1, 2, 3), ...row(page, 2, 1, 2)],
    link: "board=_11-110-00_&rule=hex",
    presses: 1,
  },
  "a row that is taught": {
    taps: (page) => [...controls(page, "Row", "Fewer lights", "Fewer lights", "Presses", "Teach each switch"), ...teach(page, [[3, 1], [2], [3]]), control(page, "Lights"), ...row(page, 1, 2)],
    link: "wiring=101-010-001&board=010&goal=on",
    presses: 1,
  },
};
