// What the table teaches: rules as they come up, the reasons for hints, and the guided game.
import type { AreaType, Merit } from "../net/types";
import { plural } from "./grammar";

const points = (count: number) => plural(count, "point", "points");

/** Each is short enough for a phone's strip. */
export const rules = {
  river: "The river comes first. Each tile continues it, and two in a row may not bend the same way.",
  abbot: "Your abbot can stand in a monastery or a garden, and you can call him home early.",
  recall: "Instead of placing a figure, you may recall your abbot and score his tiles at once.",
  inn: "An inn doubles its road’s points, but the road scores nothing if it is left unfinished.",
  cathedral: "A cathedral’s city scores 3 a tile and 3 a pennant, but nothing if it is left unfinished.",
  big: "Your big meeple counts as two when deciding who holds something.",
  goods: "Whoever finishes a city takes its goods. The most of each kind scores 10 at the end.",
  builder: "Put your builder on your own road or city. Each time you extend it, you lay an extra tile.",
  pig: "Put your pig in a field that you farm. It stays, and each city there pays you 1 more.",
  ownStack: "Your own stack holds treasure tiles. Each one that you never draw scores 1 at the end.",
  treasure: "Finish and score something with a treasure on it, and you win a secret extra tile.",
  arms: "Each coat of arms adds 2 points to its road, once the road is finished.",
  volcano: "A volcano calls the dragon to its tile, so no figure may be placed on it.",
  dragon: "After this tile the dragon takes six steps. Everyone moves it in turn, and it sends figures home.",
  portal: "A portal lets you put a follower on anything free and unfinished, on any tile.",
  princess: "Add the princess to a city, and she may send one of its knights home.",
  fairy: "Instead of placing a figure, you may call the fairy to a follower. She guards it and earns points.",
  tower: "This tile has a tower’s foundation. Followers in its row and column may be captured.",
  floor: "Instead of placing a figure, you may add a floor to any tower and capture a follower in its reach.",
  ransom: "Before you lay your tile, you may buy one prisoner back for 3 points.",
  mayor: "Your mayor counts as one follower for each pennant in his city, so for none without one.",
  wagon: "Your wagon is a follower that may move on to something nearby once it has scored.",
  barn: "Your barn goes where four fields meet. It drives out the farmers, and scores 4 a city at the end.",
  shepherd: "Your shepherd gathers sheep each time you extend his field, until you score them or meet a wolf.",
  hill: "A follower on a hill wins a tie. The hill takes one unseen tile out of the game.",
  vineyard: "A vineyard adds 3 to each monastery that is finished beside it.",
  king: "Finish the largest city or the longest road so far. Its title scores 1 for every finished one at the end.",
  statue: "This tile lies beside a statue, so it may take two figures, on different things.",
  winter: "Laying a Winter tile scores 2 for each Autumn tile, highwayman or wild animal round it.",
  spring: "Laying a Spring tile scores 3 for each garden and 1 for each Spring tile round it.",
};

interface Facts {
  feature: AreaType;
  rival: string;
  points: number;
}

const merits: Record<Merit, (facts: Facts) => string> = {
  closes: ({ feature, points: worth }) => `It finishes a ${feature}, which scores ${points(worth)} for you.`,
  traps: ({ feature, rival }) => `It leaves ${rival}’s ${feature} impossible to finish.`,
  hinders: ({ feature, rival }) => `It leaves ${rival}’s ${feature} harder to finish than other moves do.`,
  "opens-way-in": ({ feature, rival }) => `It gives you a way into ${rival}’s ${feature}.`,
  joins: ({ feature, rival }) => `It brings you into ${rival}’s ${feature}.`,
  claims: ({ feature }) => (feature === "field" ? "It claims a field, which should pay at the end." : `It claims a ${feature} that nobody holds yet.`),
  helps: ({ feature }) => `It leaves your ${feature} easier to finish than other moves do.`,
  guards: ({ feature, rival }) => `It does not let ${rival} into your ${feature}, as other moves would.`,
  "saves-meeple": () => "It leaves you a meeple for something better.",
  "extra-tile": () => "It extends what your builder stands on, which earns an extra tile.",
  goods: () => "It finishes a city with goods, and you take them.",
  points: () => "It would leave you better off than other moves if the game ended now.",
};

export const hints = {
  merits,
  only: "There is no other move.",
  gains: (worth: number) => `The bot expects it to be about ${points(worth)} better than the next best.`,
  safer: "The bot gives it the best chance of winning.",
  close: "It is a close call: the bot rates the next best about the same.",
};

export type LessonName = keyof typeof lessons;

/** `text` tells what has just happened and what it means, and `task` what to do. */
const lessons = {
  road: {
    title: "Lay a tile, claim a road",
    text: "You are Red. Each turn you add one tile, with every edge matching, and may put a meeple on it.",
    task: "Lay your tile on the marked place, and choose the circle on the road.",
  },
  turning: {
    title: "Turn a tile to fit",
    text: "Blue’s village has ended your road on the right. A road scores 1 a tile, so make it longer.",
    task: "Turn the tile so that the road bends down, and place no figure.",
  },
  finishing: {
    title: "Finish your road",
    text: "Blue closed a small city, and scored at once. A road scores when both its ends stop, and its meeple comes home.",
    task: "End your road with this village, and place no figure.",
  },
  monastery: {
    title: "Monasteries",
    text: "That was 5 points. A monastery scores 9, once eight tiles surround it.",
    task: "Lay it, and put a meeple in the monastery.",
  },
  city: {
    title: "Cities",
    text: "A city scores 2 a tile once its wall is closed. Blue has just begun one, so begin your own.",
    task: "Lay the tile with its city at the top, and put a meeple in the city.",
  },
  pennant: {
    title: "Pennants",
    text: "A blue pennant is worth 2 more. The city is yours already, so it takes no second meeple.",
    task: "Add the tile so that the city is open to the left, and place no figure.",
  },
  meeples: {
    title: "You have seven meeples",
    text: "Your panel counts those in hand. Each stays out until its feature is finished, and with none left you can claim nothing.",
    task: "Spend one more: claim the road on this tile.",
  },
  closing: {
    title: "Close your city",
    text: "Three of your meeples are out now. Finishing things brings them back.",
    task: "Close the wall, and place no figure.",
  },
  beside: {
    title: "Blue’s city is growing",
    text: "Three tiles and a pennant made 8. You may not step into Blue’s city, but you may start your own close by.",
    task: "Lay the tile with its city at the bottom, and put a meeple in the city.",
  },
  joining: {
    title: "Join the two cities",
    text: "When cities grow together, the most meeples take the points. In a tie, each player scores in full.",
    task: "Join your city to Blue’s, and place no figure.",
  },
  surrounding: {
    title: "The eighth neighbour",
    text: "You both scored 12, though Blue did most of the work. Anyone’s tiles count round a monastery.",
    task: "Fill the last gap by your monastery, and place no figure.",
  },
  farmer: {
    title: "Farmers",
    text: "A meeple in a field never comes back. At the end it scores 3 for each finished city that its field touches.",
    task: "This field touches two. Lay the tile with its city to the left, and put a meeple in the field.",
  },
  last: {
    title: "The last tile",
    text: "The stripes show your field, which roads and walls cut off from the others.",
    task: "Lay this tile wherever you like. The best place is worth 7 points.",
  },
};

export const guide = {
  label: "Guided game",
  start: "Play a guided game",
  lessons,
  step: (step: number, steps: number) => `${step} of ${steps}`,
  showMe: "Show me",
  skip: "Skip",
  skipLabel: "Skip the guide, and play a real game",
  wrongTurn: "Not quite: the tile should lie another way round.",
  wrongFigure: "Not quite: the tile is right, but the figure is not.",
  missingFigure: "Not quite: this tile needs a meeple.",
  counting: {
    title: "The final scoring",
    text: "Unfinished roads, cities and monasteries still score 1 a tile and 1 a pennant. Then the farmers are paid.",
  },
  onward: "Play a real game",
};
