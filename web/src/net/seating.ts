// Taking a seat and issuing it again, so that no lost reply can lock anyone out.
import { api } from "./api";
import { isPassing } from "./http";
import { shelfEntry, shelve, tokensBySeat } from "./shelf";
import { load, save } from "./storage";
import type { JoinRequest } from "./types";
import type { Game } from "./useGame";
import { backoff, pause } from "./waiting";

const TRIES = 4;

/** Plain HTTP has no `crypto.randomUUID`. */
function newSecret(): string {
  return [...crypto.getRandomValues(new Uint8Array(16))].map((byte) => byte.toString(16).padStart(2, "0")).join("");
}

const retryKey = (id: string) => `joining.${id}`;

/** A request for a seat went out from this browser, and its answer has not come. */
export function isJoining(id: string): boolean {
  return load(retryKey(id)) !== null;
}

export async function takeSeat(id: string, request: JoinRequest): Promise<void> {
  const retry = (load(retryKey(id)) as string | null) ?? newSecret();
  save(retryKey(id), retry);
  for (let failures = 0; isJoining(id); failures++) {
    try {
      const { tokens } = await api.join(id, { ...request, retry });
      shelve(id, { tokens: tokensBySeat(tokens), lostSeat: false, offersLink: true });
      save(retryKey(id), null);
    } catch (error) {
      if (!isPassing(error)) save(retryKey(id), null);
      if (!isPassing(error) || failures === TRIES) throw error;
      await pause(backoff(failures));
    }
  }
}

/** The seat that a code of `reissueSeat` is for, or NaN for any other code. */
export function seatOfCode(code: string): number {
  return Number(/^seat(\d)-/.exec(code)?.[1]);
}

/** The code is kept before it is sent. This screen takes its own seat back at once. */
export async function reissueSeat(game: Game, seat: number): Promise<void> {
  const { id, view, seats } = game;
  const code = `seat${seat}-${newSecret()}`;
  const issue = (view.players[seat - 1]?.reissues ?? 0) + 1;
  shelve(id, { codes: { ...shelfEntry(id).codes, [seat]: { code, issue } } });
  if (!(await game.act({ action: "reissue", seat, code })) || !seats.includes(seat)) return;
  await takeSeat(id, { code });
  await game.refresh();
}

/** The code that this browser made for a seat which now waits for it. */
export function heldCode({ id, view }: Game, seat: number): string | undefined {
  const [player, held] = [view.players[seat - 1], shelfEntry(id).codes?.[seat]];
  return player?.vacant && player.reissues === held?.issue ? held?.code : undefined;
}
