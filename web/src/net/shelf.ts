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
}

const KEY = "game.";

export function shelfEntry(id: string): ShelfEntry {
  return { tokens: {}, ...(load(KEY + id) as Partial<ShelfEntry> | null) };
}

/** Adds to what is known of a game; no token is ever dropped. */
export function shelve(id: string, more: Partial<ShelfEntry>): void {
  const entry = shelfEntry(id);
  const changed = { ...entry, ...more, tokens: { ...entry.tokens, ...more.tokens } };
  save(KEY + id, changed);
  void host.shelved?.(id, changed);
}

export function shelveCreated({ id, tokens, host: hostToken, invitation }: CreatedGame): void {
  const bySeat = tokens.flatMap((token, index) => (token ? [[index + 1, token] as const] : []));
  shelve(id, { tokens: Object.fromEntries(bySeat), host: hostToken, invitation: invitation ?? undefined });
}

export function isShelvedForGood(id: string): boolean {
  return lasts(KEY + id);
}

export function unshelve(id: string): void {
  save(KEY + id, null);
  void host.shelved?.(id, null);
}

export function shelvedIds(): string[] {
  return keys().flatMap((key) => (key.startsWith(KEY) ? [key.slice(KEY.length)] : []));
}

export function localSeats(id: string): number[] {
  return Object.keys(shelfEntry(id).tokens).map(Number);
}
