// Another game's puzzle, which the solver cannot see. A player can only look at its lights and press.

/** A seeded source of whole numbers below a limit. */
function numbers(seed) {
  let state = seed * 7919 + 1;
  return (limit) => (state = (state * 48271) % 2147483647) % limit;
}

const range = (count) => Array.from({ length: count }, (_, index) => index);
const rectangle = (rows, columns) => range(rows * columns).map((index) => [1 + Math.floor(index / columns), 1 + (index % columns)]);
const CROSS = [[0, 0], [0, 1], [0, -1], [1, 0], [-1, 0]];

/** For each kind: the fields that describe it, its lights as [row, column], and how far its plain rule reaches. */
const KINDS = {
  Grid: { fields: { Columns: 4, Rows: 3 }, places: rectangle(3, 4), rule: "Cross", reach: CROSS },
  Ring: { fields: { Lights: 7 }, places: rectangle(1, 7), reach: [...CROSS, [0, 6], [0, -6]] },
  Hexagon: { fields: { Size: 3 }, places: rectangle(3, 3).slice(1, -1), reach: [...CROSS, [-1, 1], [1, -1]] },
  Dials: { fields: { Dials: 4, States: 5 }, places: rectangle(1, 4), reach: CROSS, states: 5 },
  Levers: { fields: { Lights: 5, Levers: 4 }, places: rectangle(1, 5), levers: 4 },
};

export const KIND_NAMES = Object.keys(KINDS);

/** With `isPlain`, a press turns its neighbours, and dials turn anticlockwise. Otherwise the wiring is random. */
export function realGame(kind, seed, isPlain) {
  const { fields, places, rule = "Itself and its neighbours", reach, levers, states = 2 } = KINDS[kind];
  const random = numbers(seed);
  const plainStep = (from, to) => (reach.some(([down, across]) => from[0] + down === to[0] && from[1] + across === to[1]) ? states - 1 : 0);
  const steps = range(levers ?? places.length).map((index) => places.map((to) => (isPlain ? plainStep(places[index], to) : random(states))));
  const goal = random(states);
  let lights = places.map(() => goal);
  const press = (index) => (lights = lights.map((state, light) => (state + steps[index][light]) % states));
  const isSolved = () => lights.every((state) => state === goal);
  while (isSolved()) range(9).forEach(() => press(random(steps.length)));
  return { kind, fields, places, states, rule: isPlain && rule, goal, look: () => lights, press, isSolved };
}
