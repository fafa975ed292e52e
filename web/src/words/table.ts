// The wording of the shared controls, the board and the game screen.
import type { AreaType, Figure, Good, KindInfo, ScoreReason, Worth } from "../net/types";
import { bonusCategories, bonusSums } from "./decisions";
import { list, plural } from "./grammar";
import { hints, rules } from "./teaching";

const figures: Record<Figure, string> = {
  meeple: "Meeple",
  big: "Big meeple",
  abbot: "Abbot",
  builder: "Builder",
  pig: "Pig",
  mayor: "Mayor",
  wagon: "Wagon",
  shepherd: "Shepherd",
  barn: "Barn",
};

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

/** `final`: it is valued as at the end, so a road, a city or a monastery is unfinished. */
type Sum = Worth & { final: boolean };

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

const sums: Record<ScoreReason, (worth: Sum) => string> = {
  road: (worth) => sum(worth.final ? "Unfinished road" : "Road", worth, ["coat of arms", "coats of arms"], "an inn"),
  city: (worth) => sum(worth.final ? "Unfinished city" : "City", worth, ["pennant", "pennants"], "a cathedral"),
  field: ({ count, boosted }) => `Field${boosted ? " with a pig" : ""}, ${plural(count, "completed city", "completed cities")}`,
  monastery: ({ count, final }) => (final ? `Unfinished monastery, ${tiles(count)}` : `Monastery, ${tiles(count)}`),
  garden: ({ count, final }) => (final ? `Unfinished garden, ${tiles(count)}` : `Garden, ${tiles(count)}`),
  recall: ({ count }) => `Abbot recalled, ${tiles(count)}`,
  "fed-city": ({ boosted }) => `Most farmers round a city${boosted ? ", with a pig" : ""}`,
  goods: ({ count, detail }) => `Most ${detail ?? "goods"}, with ${count}`,
  treasures: ({ count }) => `${plural(count, "treasure", "treasures")} that gave no tile`,
  neighbours: ({ count, detail }) => `${plural(count, "neighbour", "neighbours")} ${pictures.get(detail ?? "") ?? `showing ${detail}`}`,
  "own-stack": ({ count }) => `Own stack, ${tiles(count)} left`,
  crown: () => "A tile left in the crown",
  ...bonusSums,
};

const score = {
  explain: (worth: Sum) => sums[worth.reason](worth),
  line: (worth: Sum) => `${sums[worth.reason](worth)}: ${worth.points}`,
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
    ...bonusCategories,
  } satisfies Record<ScoreReason, string>,
};

const board = {
  label: (count: number) => `The landscape, ${tiles(count)}`,
  zoomIn: "Zoom in",
  zoomOut: "Zoom out",
  fit: "Fit to screen",
  turn: "Turn the landscape",
  tileAt: (cell: { x: number; y: number }) => `Tile at ${place(cell)}`,
  spot: (cell: { x: number; y: number }) => `Lay the tile at ${place(cell)}`,
  pose: (pose: { x: number; y: number; rotation: number }) => `At ${place(pose)}, turned ${pose.rotation} degrees`,
  target: (figure: Figure, area: AreaType, spot: string) => `${figures[figure]} ${areas[area]}, ${direction(spot)}`,
  tile: (kind: KindInfo) => `Tile ${kind.name}: ${list([...new Set(kind.areas.map(({ type }) => type))])}`,
  hole: (hole: { x: number; y: number; fits: number; dead: boolean }) => {
    if (hole.dead) return `${place(hole)}: no tile fits`;
    return hole.fits ? `${place(hole)}: room for ${tiles(hole.fits)}` : `${place(hole)}: only a tile that a player holds fits`;
  },
  fieldLabel: (completed: number, all: number) => `${completed}/${all}`,
};

const card = {
  wouldPay: "If the game ended now, it would pay:",
  paidAtEnd: "At the end it paid:",
  paid: "It was completed, and paid:",
  paidNobody: "It was completed with nobody on it.",
  unheld: (worth: number) => `Nobody holds it. A holder would get ${points(worth)} if the game ended now.`,
  nobody: "Nobody held it.",
  byCities: "Each completed city pays whoever has the most farmers in all the fields round it.",
  citiesWouldPay: "Each city pays once, for all the fields round it. If the game ended now, these would pay:",
  citiesPaid: "Each city pays once, for all the fields round it. These paid:",
  noFarmers: "Fields score nothing, since this game has no farmers.",
  noAbbots: "Gardens score nothing, since this game has no abbots.",
  payment: (name: string, worth: number) => `${name}: ${points(worth)}`,
  paymentWithPig: (name: string, worth: number) => `${name}, with a pig: ${points(worth)}`,
  outnumbered: (name: string) => `${name} farms here, and gets nothing.`,
};

const inFields: Partial<Record<Figure, string>> = {
  meeple: "Farmer: stays until the end",
  big: "Big farmer: stays until the end",
  pig: "Pig: stays until the end",
  shepherd: "Shepherd: draw a token",
};

const controls = {
  hand: "Tiles in hand",
  secretTile: "A secret tile",
  turn: "Turn",
  back: "Back",
  lay: "Lay it here",
  noFigure: "No figure",
  layAlone: "Lay it, with no figure",
  withFigure: (figure: Figure, area: AreaType) => (area === "field" && inFields[figure]) || `${figures[figure]} ${areas[area]}`,
  withTwo: (farmers: number) => ["Place both figures", "Both: the farmer stays until the end", "Two farmers: they stay until the end"][farmers] ?? "",
  recall: "Recall the abbot",
  drawLand: "Land tile",
  drawOwn: "Own stack",
  discard: "Discard the tile",
  left: (count: number) => `${count} left`,
  emptyStack: "No tile left",
};

const prompt = (title: string, tip: (verb: string) => string) => (finger: boolean) => ({ title, tip: tip(tap(finger)) });

const prompts = {
  draw: prompt("Choose a pile", () => "Your own stack holds your treasure tiles."),
  take: prompt("Choose a treasure", () => "It puts a tile in your crown, so you lay two next turn. The other treasures score 2 each."),
  takeOrEmpty: prompt("Choose a treasure", () => "A stack with tiles fills your crown, so you lay two next turn. All other treasures score 2 each."),
  discard: prompt("This tile fits nowhere", () => "It leaves the game, and you draw again."),
  place: (finger: boolean) => ({
    title: "Lay your tile",
    tip: finger ? "Tap one of the marked places. If it is small, the first tap brings it closer." : "Click one of the marked places.",
  }),
  extra: prompt("Lay your extra tile", (verb) => `Your builder earned it. ${verb} a marked place.`),
  two: prompt("Lay two tiles", (verb) => `${verb} either to lay it first. Figures go on the second.`),
  second: prompt("Lay the second tile", () => "This one may take a figure."),
  turn: prompt("Turn it as you like", (verb) => `${verb} the tile to turn it, or try another place.`),
  fits: prompt("It fits one way here", () => "Lay it, or try another place."),
  figure: prompt("Place a figure?", (verb) => `${verb} a circle to claim that part, or go without.`),
  statue: prompt("Up to two figures", (verb) => `The statue allows two. ${verb} their circles.`),
  recall: prompt("The abbot comes home", () => "He scores his tile and each one round it."),
  confirm: prompt("Ready?", (verb) => `${verb} the figure again to take it back.`),
  farmer: prompt("Ready?", (verb) => `A farmer never comes back, and scores only at the end. ${verb} it again to take it off.`),
  hint: prompt("A suggested move", () => "Play it, or choose for yourself."),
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
  unfold: "Show the players in full, and the score track",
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
  scored: (name: string, worth: Sum) => `${name} scored. ${score.line(worth)}.`,
  discarded: (name: string) => `${name}’s tile fits nowhere, and is discarded.`,
  took: (name: string, treasure: string) => `${name} chose the ${treasure}.`,
  extra: (name: string) => `${name}’s builder earns an extra tile.`,
  resign: (name: string) => `${name} resigned.`,
  timeout: (name: string) => `${name} ran out of time.`,
  tookGoods: (name: string, taken: { good: Good; count: number }[]) => `${name} took ${list(taken.map(({ good, count }) => `${count} ${good}`))}.`,
  finalScoring: "Final scoring",
  duringGame: "During the game",
  undone: "The turn was taken back.",
  turnUndone: (name: string, replies: number) =>
    replies > 0 ? `${name}’s turn was taken back, with ${plural(replies, "reply", "replies")}.` : `${name}’s turn was taken back.`,
  drawUndone: (name: string) => `${name}’s draw was taken back.`,
  undoneLabel: "Taken back",
};

const tools = {
  label: "Tools",
  left: (count: number) => (count === 1 ? "tile left" : "tiles left"),
  undo: { now: "Undo the last turn", ask: "Ask to take the last turn back" },
  tilesLeft: (count: number) => `${tiles(count)} left`,
  redo: "Redo",
  hint: "Hint",
  aids: "Aids",
  help: "How to play",
  holes: "Count the tiles that fit each hole",
  fields: "Show who farms each field",
  forecast: "Show the score if the game ended now",
  tips: "Tips on what to do next",
  aidsOff: "The aids are switched off for this table.",
  remaining: "Tiles not yet seen",
  noneLeft: "Every tile has been drawn. There are no more to come.",
  noneWillCome: "The last land tile has been drawn, so none of these will come.",
  piles: { river: "River", land: "Land tiles", own: "Your own stack", treasure: "Treasure stacks, or out of the game" },
  copies: (left: number, count: number) => `${left} of ${count}`,
  keys: "Keyboard",
  shortcuts: [
    ["← ↑ → ↓", "Move the tile, then the figure"],
    ["N", "Next place or target"],
    ["R", "Turn the tile"],
    ["Enter", "Lay the tile, then confirm"],
    ["Esc", "Go back a step"],
    ["1–9", "Choose a circle, a pile or a treasure"],
    ["M", "Another kind of figure"],
    ["A", "Instead of a figure: recall the abbot, call the fairy, and so on"],
    ["T", "The other tile in hand"],
    ["F", "Look at the next feature"],
    ["H", "Hint"],
    ["U", "Undo"],
    ["Shift + U", "Redo"],
    ["L", "The tiles not yet seen"],
    ["Q", "Turn the landscape by a quarter"],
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
  card,
  controls,
  prompts,
  hints,
  rules,
  turn,
  players,
  news,
  tools,
  end,
};
