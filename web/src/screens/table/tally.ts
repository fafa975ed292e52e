// Sums over the score events that the server sent, for the end of the game.
import { distinct } from "../../board/moves";
import type { Position, ScoreEvent, ScoreReason } from "../../net/types";

/** Small things first, and the fields, which often decide the game, last. */
const COUNTING_ORDER: ScoreReason[] = [
  "road", "city", "monastery", "garden", "recall", "neighbours", "treasures", "own-stack", "crown", "goods",
  "vineyards", "flock", "fairy-turn", "fairy", "ransom", "ransom-paid", "robber", "king", "barn-built", "barn-joined", "barn", "fed-city", "field",
];

export function sumsOf({ players }: Position, events: ScoreEvent[]): number[] {
  return players.map((_, index) => events.reduce((sum, { seat, points }) => (seat === index + 1 ? sum + points : sum), 0));
}

export function playedEvents({ log }: Position): ScoreEvent[] {
  return log.flatMap(({ events }) => events).filter(({ final }) => !final);
}

/** The final scoring in steps, each of them the events that players share for one thing. */
export function finalSteps({ finalEvents }: Position): ScoreEvent[][] {
  const rank = (event: ScoreEvent) => COUNTING_ORDER.indexOf(event.reason);
  const subject = (event: ScoreEvent) => [event.reason, event.feature, event.detail, event.points].join(" ");
  const events = [...(finalEvents ?? [])].sort((a, b) => rank(a) - rank(b) || a.points - b.points);
  return distinct(events.map(subject)).map((step) => events.filter((event) => subject(event) === step));
}

export function byCategory(position: Position): { reason: ScoreReason; points: number[] }[] {
  const events = [...playedEvents(position), ...(position.finalEvents ?? [])];
  return COUNTING_ORDER.map((reason) => ({ reason, points: sumsOf(position, events.filter((event) => event.reason === reason)) })).filter(
    ({ points }) => points.some(Boolean),
  );
}

/** Each seat's score at the start, after each tile, and after the final scoring. */
export function scoresOverTime(position: Position): number[][] {
  const { log, players, final } = position;
  const tileStarts = log.flatMap(({ tile }, index) => (tile === null ? [] : [index]));
  const moments = [...tileStarts, log.length].map((end) => sumsOf(position, playedEvents({ ...position, log: log.slice(0, end) })));
  return players.map((_, index) => [...moments, final ?? []].map((scores) => scores[index] ?? 0));
}
