// What a notification says. The service worker carries only this part of the table.
import { list, plural } from "./grammar";

const MINUTE_MS = 60_000;

/** Rounded down, so that nobody counts on time that they do not have. */
function roughly(ms: number): string {
  const minutes = Math.floor(Math.max(0, ms) / MINUTE_MS);
  if (minutes >= 48 * 60) return plural(Math.floor(minutes / (24 * 60)), "day", "days");
  return minutes >= 120 ? plural(Math.floor(minutes / 60), "hour", "hours") : plural(minutes, "minute", "minutes");
}

export const alerts = {
  titles: {
    start: "Your table is ready",
    turn: "Your turn",
    reminder: "Your time is running out",
    answer: "Your answer is needed",
    "stand-in": "A bot is playing your seat",
    over: "Your game is over",
  },
  about: (rivals: string[], ms: number | null) => `In your game with ${list(rivals)}.${ms === null ? "" : ` You have ${roughly(ms)} left.`}`,
  timeLeft: (ms: number) => `${roughly(ms)} left`,
};
