// The wording of the expansions' decisions, pieces and points.
import type { Neutral, Worth } from "../net/types";
import { list, plural } from "./grammar";

export interface VerbWords {
  /** For one that takes the place of a figure: its button, what that does, and what will follow. */
  short: string;
  action: string;
  about?: string;
  /** While it is decided: the prompt, and the buttons that confirm and pass. */
  title: string;
  tip: string;
  confirm: string;
  pass?: string;
}

const verbs: Record<string, Partial<VerbWords>> = {
  recall: { short: "Recall", action: "Recall the abbot" },
  pass: { confirm: "Pass" },
  abbey: { pass: "Keep it" },
  dragon: { tip: "Choose a marked tile. The dragon sends home every figure on it but a barn.", confirm: "Move the dragon" },
  fairy: {
    short: "Fairy",
    action: "Call the fairy",
    about: "Instead of placing a figure. Next, you choose which of your followers she joins.",
    title: "Who gets the fairy?",
    tip: "She keeps the dragon off that tile, and gives 1 a turn and 3 when the follower is scored.",
    confirm: "Place the fairy",
  },
  princess: {
    short: "Princess",
    action: "Use the princess",
    about: "Instead of placing a figure, she sends one knight of her city home. It may be your own.",
    title: "Which knight goes home?",
    tip: "Choose one of the ringed knights.",
    confirm: "Send him home",
  },
  portal: {
    short: "Portal",
    action: "Use the portal",
    about: "Next, you put a follower on anything free and unfinished, anywhere in the landscape.",
    title: "Where does the portal lead?",
    tip: "Choose a circle anywhere in the landscape.",
    confirm: "Place the follower",
  },
  floor: {
    short: "Floor",
    action: "Build a tower floor",
    about: "Instead of placing a figure. The tower may then capture a follower in its row or column.",
    title: "Which tower grows?",
    tip: "It then reaches along its row and column, one tile for each floor.",
    confirm: "Build here",
  },
  guard: {
    short: "On a tower",
    action: "Stand on a tower",
    about: "Your follower closes the tower, and stays until he is captured or eaten.",
    title: "Which tower do you close?",
    tip: "Nobody can build on it while your follower stands there.",
    confirm: "Stand here",
  },
  capture: {
    title: "Capture a follower?",
    tip: "A prisoner stays with you until it is exchanged or ransomed. One of your own just comes home.",
    confirm: "Capture",
    pass: "Capture nobody",
  },
  exchange: { title: "Prisoners are exchanged", tip: "Choose which of yours comes back." },
  ransom: { confirm: "Pay a ransom" },
  barn: {
    short: "Barn",
    action: "Build the barn",
    about: "The field’s farmers score now and go home. At the end the barn scores 4 for each finished city.",
    title: "Where does the barn stand?",
    tip: "Choose a corner.",
    confirm: "Build here",
  },
  wagon: {
    title: "Move the wagon on?",
    tip: "It has scored, and may go straight to something free and unfinished nearby.",
    confirm: "Move the wagon",
    pass: "Take it home",
  },
  graze: { title: "Grow the flock, or score it?", tip: "Sheep join the flock. A wolf scatters it, and it scores nothing.", confirm: "Draw a token" },
  herd: { confirm: "Score the flock" },
};

const cities = (count: number) => plural(count, "completed city", "completed cities");
const farmers = (what: string) => (worth: Worth) => `Farmers${worth.boosted ? " with a pig" : ""} ${what}, ${cities(worth.count)}`;

/** These join the table's own. */
export const bonusSums = {
  fairy: () => "The fairy beside a scored follower",
  "fairy-turn": () => "The fairy, at the start of the turn",
  ransom: () => "Ransom received",
  "ransom-paid": () => "Ransom paid",
  barn: ({ count }: Worth) => `Barn, ${cities(count)}`,
  "barn-built": farmers("make way for a barn"),
  "barn-joined": farmers("joined to a barn’s field"),
  flock: ({ count }: Worth) => `Flock of ${count} sheep`,
  vineyards: ({ count }: Worth) => `${plural(count, "vineyard", "vineyards")} beside the monastery`,
  king: ({ count }: Worth) => `The king, ${cities(count)}`,
  robber: ({ count }: Worth) => `The robber, ${plural(count, "completed road", "completed roads")}`,
};

export const bonusCategories = {
  fairy: "Fairy, when scored",
  "fairy-turn": "Fairy, each turn",
  ransom: "Ransoms received",
  "ransom-paid": "Ransoms paid",
  barn: "Barn",
  "barn-built": "Farmers, at a new barn",
  "barn-joined": "Farmers, joined to a barn",
  flock: "Flocks",
  vineyards: "Vineyards",
  king: "King",
  robber: "Robber",
};

export interface Deed {
  /** Who chose. */
  name: string;
  /** The figures that it was aimed at, each with its owner's name. */
  victims: [owner: string, figure: string][];
  figure: string;
  /** A token, or another player's name. */
  item: string;
}

const whose = (victims: Deed["victims"]) => list(victims.map(([owner, figure]) => `${owner}’s ${figure.toLowerCase()}`));

/** Null for what the board shows well enough. */
const deeds: Record<string, (deed: Deed) => string | null> = {
  dragon: ({ name, victims }) => (victims.length > 0 ? `${name} led the dragon to ${whose(victims)}.` : null),
  fairy: ({ name }) => `${name} called the fairy.`,
  princess: ({ name, victims }) => `${name}’s princess sent ${whose(victims)} home.`,
  portal: ({ name, figure }) => `${name}’s ${figure.toLowerCase()} went through the portal.`,
  floor: ({ name }) => `${name} built a tower floor.`,
  guard: ({ name }) => `${name} closed a tower with a follower.`,
  capture: ({ name, victims }) => `${name}’s tower took ${whose(victims)}.`,
  exchange: ({ name, figure }) => `Prisoners were exchanged, and ${name}’s ${figure.toLowerCase()} came back.`,
  ransom: ({ name, figure, item }) => `${name} bought a captured ${figure.toLowerCase()} back from ${item}.`,
  barn: ({ name }) => `${name} built a barn.`,
  wagon: ({ name }) => `${name}’s wagon moved on.`,
  graze: ({ name, item }) => (item === "wolf" ? `${name} drew a wolf, and the flock is lost.` : `${name} drew ${item.slice(-1)} sheep.`),
};

const tokens: Record<string, (count: number) => string> = {
  abbey: (count) => (count > 0 ? "Abbey: in hand" : "Abbey: laid"),
  floor: (count) => `Tower floors: ${count}`,
  sheep: (count) => `Sheep with the shepherd: ${count}`,
  king: (count) => `The king, for the largest city: ${plural(count, "tile", "tiles")}`,
  robber: (count) => `The robber, for the longest road: ${plural(count, "tile", "tiles")}`,
};

const corners: Record<string, string> = { NW: "North-west corner", NE: "North-east corner", SE: "South-east corner", SW: "South-west corner" };

interface Target {
  owner?: string;
  figure?: string;
  area?: string;
  spot?: string;
  tile: string;
}

export const decisions = {
  verbs,
  deeds,
  tokens,
  dragonStep: (step: number) => `Move the dragon: step ${step} of 6`,
  dragonMoved: (name: string, tile: string) => `${name} moved the dragon. ${tile}.`,
  abbey: (isLast: boolean) =>
    isLast
      ? { title: "Lay your abbey?", tip: "The tiles have run out, so this is its last chance." }
      : { title: "Draw a tile, or lay your abbey", tip: "The abbey fills any hole with four sides, and closes what ends there." },
  layAbbey: "Lay the abbey",
  ransom: (figure: string) => `Ransom your ${figure.toLowerCase()}`,
  ransomTo: (name: string) => `3 points to ${name}`,
  wolves: (bag: Record<string, number>) => `${bag.wolf ?? 0} of ${Object.values(bag).reduce((sum, count) => sum + count, 0)} are wolves`,
  whichToken: (name: string) => `Which token did ${name} draw?`,
  token: (name: string, count: number) => `${name === "wolf" ? "Wolf" : `${name.slice(-1)} sheep`} (${count} in the bag)`,
  prisoner: (owner: string, figure: string, count: number) => `${owner}’s ${figure.toLowerCase()}, held prisoner: ${count}`,
  yourDecision: "Your decision",
  decides: (name: string) => `${name} decides`,
  neutral: ({ figure, floors }: Neutral, tile: string) =>
    `${figure === "tower" ? `A tower of ${plural(floors, "floor", "floors")}` : `The ${figure}`}. ${tile}`,
  target: ({ owner, figure, area, spot = "", tile }: Target) => {
    const who = owner && figure ? `${owner}’s ${figure.toLowerCase()}` : figure;
    const what = [who, area ?? (spot === "tower" ? "on the tower" : corners[spot])].filter(Boolean).join(" ");
    return what ? `${what}. ${tile}` : tile;
  },
};
