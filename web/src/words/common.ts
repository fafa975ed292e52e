import type { Colour, Level } from "../net/types";

export const common = {
  appName: "Bastide",
  close: "Close",
  cancel: "Cancel",
  home: "Back to the home page",
  newGame: "New game",
  loading: "Laying the table…",
  missing: "There is nothing at this address.",
  unreachable: "The server cannot be reached. Check that it is running and that you are connected.",
  fault: (file: string, line: number | undefined, cause: string) => `${file}${line ? `, line ${line}` : ""}: ${cause}`,
  tooLarge: "That is more than the 4 MB that Bastide accepts.",
  refused: (status: number) => `The server refused the request (status ${status}).`,
};

export const colours: Record<Colour, string> = {
  red: "Red",
  blue: "Blue",
  yellow: "Yellow",
  green: "Green",
  black: "Black",
  pink: "Pink",
};

export const levels: Record<Level, { name: string; about: string }> = {
  random: { name: "Random", about: "Plays anywhere at all." },
  greedy: { name: "Greedy", about: "Grabs points and never looks ahead." },
  easy: { name: "Easy", about: "For a first game." },
  medium: { name: "Medium", about: "A fair match at the family table." },
  hard: { name: "Hard", about: "Blocks, steals and farms." },
  master: { name: "Master", about: "The strongest that Bastide has." },
};

/** The built-in sets. A player's own set goes by the name in its file. */
export const sets: Record<string, { name: string; about: string }> = {
  base: { name: "Base game", about: "Roads, cities, monasteries and the fields between them." },
  "winter-edition": { name: "Winter Edition", about: "The base game under snow, with twelve tiles of wild animals." },
  "guided-game": { name: "Guided game", about: "The few tiles of the guided first game." },
  river: { name: "The River", about: "Open the game by laying a river from its source to the lake." },
  "river-classic": { name: "Classic River", about: "The River as printed before 2021, with a bare source and lake." },
  abbot: { name: "The Abbot", about: "A figure for monasteries and gardens that you can call home early." },
  "inns-cathedrals": { name: "Inns & Cathedrals", about: "Double-or-nothing roads, grand cities and a big meeple." },
  "traders-builders": { name: "Traders & Builders", about: "Trade goods, a builder who earns extra tiles, and a pig." },
  "princess-dragon": { name: "Princess & Dragon", about: "A dragon that everyone steers, a fairy to keep it off, and magic portals." },
  tower: { name: "The Tower", about: "Build towers that capture followers, then exchange or ransom them." },
  "abbey-mayor": { name: "Abbey & Mayor", about: "An abbey for any hole, a mayor, a barn and a wagon that moves on." },
  "hills-sheep": { name: "Hills & Sheep", about: "Grow a flock and risk the wolf. Hills win ties, and vineyards enrich monasteries." },
  "king-robber": { name: "King & Robber", about: "Rewards for finishing the largest city and the longest road." },
  labyrinth: { name: "Labyrinth", about: "Hunt treasures to win a secret tile, then lay two in one turn." },
  winter: { name: "Winter", about: "Its tiles score for the highwaymen and Autumn tiles around them." },
  spring: { name: "Spring", about: "Its tiles score for the gardens and Spring tiles around them." },
  summer: { name: "Summer", about: "Twelve sunny tiles and a statue. Its own rule is unknown." },
  autumn: { name: "Autumn", about: "Twelve golden tiles and a statue. Its own rule is unknown." },
};
