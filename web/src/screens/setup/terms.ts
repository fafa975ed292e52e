// The terms that people agree on before they play each other: hints, the kind of clock, a series and ties.
import type { Colour, NewGame } from "../../net/types";
import type { Choice, SeatChoice } from "./choice";

export interface Terms {
  /** Between people. */
  hints: boolean;
  /** Against bots. Null leaves it to the aids. */
  soloHints: boolean | null;
  /** Days a move, in place of the clock's minutes. */
  days: number | null;
  bestOf: number | null;
  tieTo: Colour | "second" | null;
}

export const USUAL_TERMS: Terms = { hints: false, soloHints: null, days: null, bestOf: null, tieTo: null };

const DAY_SECONDS = 86_400;

export function hasGuest({ seats }: Choice): boolean {
  return seats.some(({ kind }) => kind === "invite");
}

export function isBetweenPeople({ seats }: Choice): boolean {
  return seats.filter(({ kind }) => kind === "human" || kind === "invite").length > 1;
}

/** A choice made for a game with friends is not carried into one against bots, nor the other way. */
export function hasHints(choice: Choice): boolean {
  return isBetweenPeople(choice) ? choice.hints : (choice.soloHints ?? choice.aids);
}

export function daysAMove(choice: Choice): number | null {
  return hasGuest(choice) ? choice.days : null;
}

/** `seats` are in the order of play. */
export function termsToRequest(choice: Choice, seats: SeatChoice[]): Partial<NewGame> {
  const { clock, bestOf, tieTo } = choice;
  const days = daysAMove(choice);
  const time = days ? { seconds: days * DAY_SECONDS, increment: 0, perMove: true } : clock && { seconds: clock.minutes * 60, increment: clock.increment };
  const tieSeat = tieTo === "second" ? 2 : seats.findIndex(({ colour }) => colour === tieTo) + 1;
  return {
    hints: hasHints(choice),
    clock: clock && time && { ...time, waits: true },
    ...(isBetweenPeople(choice) && { bestOf: bestOf ?? undefined, tieTo: tieSeat || undefined }),
  };
}
