// The application's refusals, by their codes. docs/http-api.md lists the codes and their arguments.
import type { Colour, RefusalArguments } from "../net/types";
import { colours, sets } from "./common";

const setName = (name: unknown) => sets[String(name)]?.name ?? String(name);

export const refusals: Record<string, (given: RefusalArguments) => string> = {
  "no-such-game": () => "There is no such game here.",
  "damaged-game": () => "This stored game is damaged.",
  "unreadable-game": ({ cause }) => `The game cannot be read: ${cause}.`,
  "needs-seat": () => "Only someone with a seat in this game can do that.",
  "wrong-token": () => "The token in that link is not one of this game’s.",

  "set-twice": ({ set }) => `${setName(set)} is chosen twice.`,
  "two-rivers": ({ first, second }) => `${setName(first)} and ${setName(second)} are both Rivers, and a game has at most one.`,
  "two-start-tiles": ({ first, second }) => `${setName(first)} and ${setName(second)} both bring a start tile: play one in place of the other.`,
  "no-start-tile": () => "No set brings a start tile: add the base game or the Winter Edition.",
  "sets-share-tile": ({ tile, first, second }) => `The tile ${tile} is in both ${setName(first)} and ${setName(second)}, so they do not combine.`,
  "too-many-tiles": ({ count, most }) => `These sets come to ${count} tiles, and a game may have ${most} at most.`,
  "too-many-kinds": ({ most }) => `A game may have ${most} kinds of tile at most.`,
  "too-many-treasures": ({ most }) => `A game may have ${most} different treasures at most.`,
  "labyrinth-seats": ({ most, count }) => `Labyrinth is for at most ${most} players, not ${count}.`,
  "sixth-seat": () => "A sixth player needs Inns & Cathedrals.",
  "free-board-needs-person": () => "A free board needs a person to name its tiles.",
  "name-empty": () => "A name cannot be empty.",
  "name-too-long": ({ most }) => `A name has at most ${most} characters.`,
  "name-has-controls": () => "A name is one line of plain text.",

  "needs-server": () => "An invitation needs a server.",
  "wrong-invitation": () => "This invitation is wrong, or has been used.",
  "table-full": () => "Every seat at this table is taken.",
  "seat-taken": ({ seat }) => `Seat ${seat} is not open.`,
  "colour-taken": ({ name, colour }) => `${name} already plays ${colours[colour as Colour].toLowerCase()}.`,

  "not-begun": () => "The game begins when every seat is taken.",
  paused: () => "The game is paused.",
  "not-paused": () => "The game is not paused.",
  "game-over": () => "The game is over.",
  "not-over": () => "That must wait until the game is over.",
  imported: () => "An imported game cannot be changed.",
  "moved-on": () => "The game has moved on. Have another look.",
  "not-your-turn": ({ name }) => `It is for ${name} to decide now.`,
  "bots-turn": () => "It is for a bot to decide now.",
  "illegal-move": () => "The rules do not allow that move.",
  "seat-out": ({ name }) => `${name} is out of the game.`,
  "nothing-to-undo": () => "There is no turn of yours that can be taken back now.",
  "question-open": () => "Another question is still open at this table.",
  "no-question": () => "There is no question to answer.",
  "not-your-question": () => "That question is for the others to answer.",
  "no-person": ({ name }) => `No person plays for ${name}.`,
  "still-present": ({ name }) => `${name} is still at the table.`,
  "on-the-clock": ({ name }) => `${name} may stay away until their clock runs out.`,
  "no-stand-in": () => "No bot plays for you.",

  "aids-off": () => "The aids are off in this game.",
  "not-your-hint": () => "A hint is only for the player who decides now.",
  "secret-tile": () => "This board can be studied once no crown holds a secret tile.",
  "review-failed": ({ cause }) => `The review failed: ${cause}.`,

  busy: () => "The server is busy. Try again in a moment.",
  "too-many-games": ({ most }) => `You may start ${most} games an hour. Try again in a moment.`,
  "too-large": ({ kilobytes }) => `That is more than the ${kilobytes} kB that Bastide accepts.`,
  "no-memory": () => "There is not enough memory.",
  "disk-full": () => "This could not be saved, so nothing has changed: the server’s disk is full.",
  "disk-read-only": () => "This could not be saved, so nothing has changed: the server’s disk is read-only.",
  "not-saved": ({ cause }) => `This could not be saved, so nothing has changed: ${cause}.`,
};
