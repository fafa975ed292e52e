// The wording of the shared controls, the board and the game screen.
import type { AreaType, FeatureInfo, Figure, KindInfo, ScoreReason, Worth } from "../net/types";
import { list, plural } from "./grammar";

const figures: Record<Figure, string> = { meeple: "Meeple", big: "Big meeple", abbot: "Abbot", builder: "Builder", pig: "Pig" };

const areas: Record<AreaType, string> = {
  road: "on the road",
  city: "in the city",
  field: "in the field",
  monastery: "in the monastery",
  garden: "in the garden",
};

const compass: Record<string, string> = { N: "north", E: "east", S: "south", W: "west" };

const tiles = (count: number) => plural(count, "tile", "tiles");
const points = (count: number) => plural(count, "point", "points");
const capital = (text: string) => text.charAt(0).toUpperCase() + text.slice(1);
const some = (count: number, one: string, many: string) => (count > 0 ? [plural(count, one, many)] : []);
const tap = (finger: boolean) => (finger ? "Tap" : "Click");

function direction(spot: string): string {
  return /^[NESW]+$/.test(spot) ? [...spot].map((letter) => compass[letter]).join("-") : "middle";
}

function place({ x, y }: { x: number; y: number }): string {
  const steps = [x && `${Math.abs(x)} ${x > 0 ? "east" : "west"}`, y && `${Math.abs(y)} ${y > 0 ? "south" : "north"}`];
  return steps.filter(Boolean).join(", ") || "the start";
}

function sum(name: string, worth: Worth, shields: [string, string], boost: string): string {
  const terms = [tiles(worth.count), ...some(worth.shields, ...shields), ...some(worth.treasures, "treasure", "treasures")];
  return `${name}${worth.boosted ? ` with ${boost}` : ""}, ${list(terms)}`;
}

/** A player's own set may declare any other picture. */
const pictures = new Map([
  ["highwaymen", "with highwaymen"],
  ["animal", "with a wild animal"],
  ["garden", "with a garden"],
  ["autumn", "in Autumn"],
  ["spring", "in Spring"],
]);

const sums: Record<ScoreReason, (worth: Worth) => string> = {
  road: (worth) => sum("Road", worth, ["coat of arms", "coats of arms"], "an inn"),
  city: (worth) => sum("City", worth, ["pennant", "pennants"], "a cathedral"),
  field: ({ count, boosted }) => `Field${boosted ? " with a pig" : ""}, ${plural(count, "completed city", "completed cities")}`,
  monastery: ({ count }) => `Monastery, ${tiles(count)}`,
  garden: ({ count }) => `Garden, ${tiles(count)}`,
  recall: ({ count }) => `Abbot recalled, ${tiles(count)}`,
  "fed-city": ({ boosted }) => `Most farmers round a city${boosted ? ", with a pig" : ""}`,
  goods: ({ count, detail }) => `Most ${detail ?? "goods"}, with ${count}`,
  treasures: ({ count }) => `${plural(count, "treasure", "treasures")} that gave no tile`,
  neighbours: ({ count, detail }) => `${plural(count, "neighbour", "neighbours")} ${pictures.get(detail ?? "") ?? `showing ${detail}`}`,
  "own-stack": ({ count }) => `Own stack, ${tiles(count)} left`,
  crown: () => "A tile left in the crown",
};

const score = {
  explain: (worth: Worth) => sums[worth.reason](worth),
  line: (worth: Worth) => `${sums[worth.reason](worth)}: ${worth.points}`,
  categories: {
    road: "Roads",
    city: "Cities",
    monastery: "Monasteries",
    garden: "Gardens",
    recall: "Abbots recalled",
    field: "Fields",
    "fed-city": "Farmers",
    goods: "Goods",
    treasures: "Treasures",
    neighbours: "Neighbours",
    "own-stack": "Own stack",
    crown: "Crown",
  } satisfies Record<ScoreReason, string>,
};

const board = {
  label: (count: number) => `The landscape, ${tiles(count)}`,
  zoomIn: "Zoom in",
  zoomOut: "Zoom out",
  fit: "Fit to screen",
  tileAt: (cell: { x: number; y: number }) => `Tile at ${place(cell)}`,
  spot: (cell: { x: number; y: number }) => `Lay the tile at ${place(cell)}`,
  pose: (pose: { x: number; y: number; rotation: number }) => `At ${place(pose)}, turned ${pose.rotation} degrees`,
  target: (figure: Figure, area: AreaType, spot: string) => `${figures[figure]} ${areas[area]}, ${direction(spot)}`,
  tile: (kind: KindInfo) => `Tile ${kind.name}: ${list([...new Set(kind.areas.map(({ type }) => type))])}`,
  hole: (hole: { x: number; y: number; fits: number }) => `${place(hole)}: ${hole.fits ? `room for ${tiles(hole.fits)}` : "no tile fits"}`,
  fieldLabel: (completed: number, all: number) => `${completed}/${all}`,
  owners: (names: string[]) => (names.length > 0 ? `Held by ${list(names)}` : "Held by nobody"),
  worth: ({ completed, worth }: FeatureInfo) =>
    completed ? `Completed, worth ${points(worth.points)}` : `${points(worth.points)} if the game ended now`,
};

const controls = {
  hand: "Tiles in hand",
  secretTile: "A secret tile",
  turn: "Turn",
  back: "Back",
  lay: "Lay it here",
  noFigure: "No figure",
  confirm: "Confirm",
  recall: "Recall the abbot",
  recallShort: "Recall",
  drawLand: "Land tile",
  drawOwn: "Own stack",
  discard: "Discard the tile",
  left: (count: number) => `${count} left`,
};

const prompt = (title: string, tip: (verb: string) => string) => (finger: boolean) => ({ title, tip: tip(tap(finger)) });

const prompts = {
  draw: prompt("Choose a pile", () => "Your own stack holds your treasure tiles."),
  take: prompt("Choose a treasure", () => "The top tile of its stack goes into your crown."),
  discard: prompt("This tile fits nowhere", () => "It leaves the game, and you draw again."),
  place: prompt("Lay your tile", (verb) => `${verb} one of the marked places.`),
  extra: prompt("Lay your extra tile", (verb) => `Your builder earned it. ${verb} a marked place.`),
  two: prompt("Lay two tiles", (verb) => `${verb} either to lay it first. Figures go on the second.`),
  second: prompt("Lay the second tile", () => "This one may take a figure."),
  turn: prompt("Turn it as you like", (verb) => `${verb} the tile to turn it, or try another place.`),
  fits: prompt("It fits one way here", () => "Lay it, or try another place."),
  figure: prompt("Place a figure?", (verb) => `${verb} a circle to claim that part, or go without.`),
  statue: prompt("Up to two figures", (verb) => `The statue allows two. ${verb} their circles.`),
  recall: prompt("The abbot comes home", () => "He scores his tile and each one round it."),
  confirm: prompt("Ready?", (verb) => `${verb} the figure again to take it back.`),
  hint: prompt("The bot would play this", () => "Take its advice, or choose for yourself."),
};

const turn = {
  label: "Your move",
  yours: "Your turn",
  of: (name: string) => `${name}’s turn`,
  treasure: (name: string | null) => (name === null ? "You have won a treasure" : `${name} has won a treasure`),
  thinking: (name: string) => `${name} is thinking…`,
  choosing: (name: string) => `${name} is choosing a treasure…`,
  waiting: (name: string) => `Waiting for ${name}…`,
  paused: "The game is paused",
  lookAround: (finger: boolean) => `${finger ? "Tap" : "Point at"} anything on the table to see what it is worth.`,
  secret: "Your crown held a tile",
  lookAway: "Ask the others to look away.",
  reveal: "Show my tile",
};

const players = {
  label: "Players",
  track: (scores: [name: string, score: number][]) => `Score track: ${list(scores.map(([name, total]) => `${name} ${total}`))}`,
  points,
  ifEnded: (total: number) => `${total} if the game ended now`,
  inHand: (figure: Figure, count: number) => `${figures[figure]}: ${count} in hand`,
  good: (good: string, count: number) => `${capital(good)}: ${count}`,
  ownStack: (count: number) => `Own stack: ${tiles(count)}`,
  crownEmpty: "The crown is empty",
  crownFull: "The crown holds a secret tile",
  crownPeek: "Look at the tile in your crown",
  crown: "The tile in your crown",
  out: { resign: "Resigned", timeout: "Out of time" },
  stacks: "Treasure stacks",
  stack: (treasure: string, height: number) => `${capital(treasure)}: ${tiles(height)}`,
};

const news = {
  title: "Score log",
  empty: "Finish a road, a city or a monastery that holds your figure, and the points appear here.",
  laid: (name: string, cell: { x: number; y: number }) => `${name} laid a tile at ${place(cell)}.`,
  placed: (figure: Figure, area: AreaType) => `${figures[figure]} ${areas[area]}.`,
  scored: (name: string, worth: Worth) => `${name} scored. ${score.line(worth)}.`,
  discarded: (name: string) => `${name}’s tile fits nowhere, and is discarded.`,
  took: (name: string, treasure: string) => `${name} chose the ${treasure}.`,
  extra: (name: string) => `${name}’s builder earns an extra tile.`,
  resign: (name: string) => `${name} resigned.`,
  timeout: (name: string) => `${name} ran out of time.`,
  undone: "The turn was taken back.",
};

const tools = {
  label: "Tools",
  left: (count: number) => (count === 1 ? "tile left" : "tiles left"),
  undo: { now: "Undo the last turn", ask: "Ask to take the last turn back" },
  hint: "Hint",
  aids: "Aids",
  help: "How to play",
  holes: "Count the tiles that fit each hole",
  fields: "Show who farms each field",
  forecast: "Show the score if the game ended now",
  tips: "Tips on what to do next",
  aidsOff: "The aids are switched off for this table.",
  remaining: "Tiles not yet seen",
  piles: { river: "River", land: "Land tiles", own: "Your own stack", treasure: "Treasure stacks, or out of the game" },
  copies: (left: number, count: number) => `${left} of ${count}`,
  keys: "Keyboard",
  shortcuts: [
    ["← ↑ → ↓", "Move the tile, then the figure"],
    ["N", "Next place"],
    ["R", "Turn the tile"],
    ["Enter", "Lay the tile, then confirm"],
    ["Esc", "Go back a step"],
    ["1–9", "Choose a circle, a pile or a treasure"],
    ["M", "Another kind of figure"],
    ["A", "Recall the abbot"],
    ["T", "The other tile in hand"],
    ["F", "Look at the next feature"],
    ["H", "Hint"],
    ["U", "Undo"],
    ["+ − 0", "Zoom in, zoom out, fit"],
    ["Shift + arrows", "Pan"],
  ],
};

const end = {
  counting: (step: number, steps: number) => `Final scoring, ${step} of ${steps}`,
  gains: (names: string[], worth: number) => `${points(worth)} for ${list(names)}`,
  previous: "Previous",
  next: "Next",
  skip: "Skip",
  label: "Result",
  youWin: "You win!",
  winners: (names: string[]) => (names.length === 0 ? "The game is over" : `${list(names)} ${names.length === 1 ? "wins" : "share the win"}`),
  byCategory: "Points by category",
  total: "Total",
  chart: "Scores over time",
  again: "Final scoring",
  review: "Review",
  record: "Record",
  picture: "Picture",
  pictureFailed: "The picture could not be made. Try again.",
  fold: "Show more of the landscape",
  unfold: "Show the whole result",
};

export const table = {
  theme: "Theme",
  themes: { auto: "Automatic", light: "Light", dark: "Dark" },
  symbol: capital,
  figures,
  areas,
  score,
  board,
  controls,
  prompts,
  turn,
  players,
  news,
  tools,
  end,
};
