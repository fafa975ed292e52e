// For Bastide with no server, where the games are in the browser.
import { plural } from "./grammar";
import type { refusals } from "./refusals";

const games = (count: number) => plural(count, "game", "games");

export const device = {
  title: "Where your games are kept",
  pitch: "Carcassonne and its expansions, against a bot or with friends at one screen. No accounts, and every game waits where you left it.",
  safety: {
    lasting: "Your games are kept in this browser, and nowhere else.",
    evictable: "Your games are kept in this browser alone, and it has not promised to keep them for good. Save a copy of those that matter.",
    page: "This browser refuses to store games, so they will be lost when you close the page. Save them to a file before you go.",
  },
  save: "Save all games",
  restore: "Restore games",
  restored: (added: number, known: number) => `${games(added)} restored.${known > 0 ? ` ${games(known)} ${known === 1 ? "was" : "were"} here already.` : ""}`,
  notABackup: "this is not a file from “Save all games”. To review one game, use “Choose a file”.",
  newerBackup: "this file comes from a newer Bastide. Reload the page, or get the newest version.",
  damagedAt: (line: number, cause: string) => `the file is damaged at line ${line}: ${cause}.`,
  incomplete: "A part of it is missing.",
  changedMeanwhile: "It is being played in another tab.",
  gameFault: (number: number, cause: string) => `Game ${number} of the file was left out. ${cause}`,
  forgetWarning: "The game is deleted from this browser, which is the only place that has it.",
  needsServer: "Inviting friends at other devices needs a Bastide server, and this copy runs without one.",
  hostingGuide: "How to host a game",

  /** As `refusals`, for what only a browser meets. */
  refusals: {
    "storage-full": () => "This could not be saved, so nothing has changed: this browser’s storage is full. Remove some games, or free some space.",
    "newer-version": () => "A newer Bastide has opened this browser’s games. Reload the page to go on.",
    "browser-failed": ({ cause }) => `Bastide could not run in this browser (${cause}). Reload the page to try again.`,
  } as typeof refusals,
};
