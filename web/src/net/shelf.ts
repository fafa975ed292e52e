// The games that this browser knows, with its tokens. One key a game, so that tabs never overwrite each other.
import { host } from "#host";
import { keys, lasts, load, save } from "./storage";
import type { CreatedGame } from "./types";

export interface ShelfEntry {
  /** By seat. */
  tokens: Record<number, string>;
  /** The creator's token, and the code that seats a guest. */
  host?: string;
  invitation?: string;
  /** Its rematch has been shelved once, and must not come back if the player removes it. */
  rematch?: string;
  /** What the importer had to say. */
  notes?: string[];
  /** The personal link is still to be offered. */
  offersLink?: boolean;
  /** A seat's token has stopped working. */
  lostSeat?: boolean;
  /** By seat: a code made here to issue it again, and which of its issues that would be. */
  codes?: Record<number, { code: string; issue: number }>;
  /** The numbers of the last outcome and the last message that the player has seen. */
  seenOutcome?: number;
  seenTalk?: number;
  /** Only practice/stored.ts reads it. */
  practice?: unknown;
}

const KEY = "game.";
const listeners = new Set<() => void>();

export function shelfEntry(id: string): ShelfEntry {
  return { tokens: {}, ...(load(KEY + id) as Partial<ShelfEntry> | null) };
}

/** Returns the way to stop listening. */
export function onShelved(listener: () => void): () => void {
  listeners.add(listener);
  return () => listeners.delete(listener);
}

function replace(id: string, entry: ShelfEntry): void {
  save(KEY + id, entry);
  void host.shelved?.(id, entry);
  for (const listener of listeners) listener();
}

/** Adds to what is known of a game; no token is dropped. */
export function shelve(id: string, more: Partial<ShelfEntry>): void {
  const entry = shelfEntry(id);
  replace(id, { ...entry, ...more, tokens: { ...entry.tokens, ...more.tokens } });
}

/** For a token that the game has refused. Another tab may have put a new one in its place. */
export function dropToken(id: string, token: string): void {
  const entry = shelfEntry(id);
  const kept = Object.entries(entry.tokens).filter(([, each]) => each !== token);
  if (entry.host === token) replace(id, { ...entry, host: undefined });
  else if (kept.length < Object.keys(entry.tokens).length) replace(id, { ...entry, tokens: Object.fromEntries(kept), lostSeat: true });
}

export function tokensBySeat(tokens: (string | null)[]): ShelfEntry["tokens"] {
  return Object.fromEntries(tokens.flatMap((token, index) => (token ? [[index + 1, token] as const] : [])));
}

export function shelveCreated({ id, tokens, host: hostToken, invitation }: CreatedGame): void {
  shelve(id, { tokens: tokensBySeat(tokens), host: hostToken, ...(invitation && { invitation, offersLink: true }) });
}

/** Whether the game would outlast this browser's tokens for it. With no server, they are stored together. */
export function mayLoseTokens(id: string): boolean {
  return host.hasServer && !lasts(KEY + id);
}

/** Where the review keeps the variations that were tried in a game. */
export function variationsKey(id: string): string {
  return `variations.${id}`;
}

export function unshelve(id: string): void {
  save(variationsKey(id), null);
  save(KEY + id, null);
  void host.shelved?.(id, null);
}

export function shelvedIds(): string[] {
  return keys().flatMap((key) => (key.startsWith(KEY) ? [key.slice(KEY.length)] : []));
}

export function localSeats(id: string): number[] {
  return Object.keys(shelfEntry(id).tokens).map(Number);
}
