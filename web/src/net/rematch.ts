import { api } from "./api";
import { hasCode } from "./http";
import { dropToken, shelfEntry, shelve } from "./shelf";
import type { Summary } from "./types";

function anyToken(id: string): string | undefined {
  const { tokens, host } = shelfEntry(id);
  return Object.values(tokens)[0] ?? host;
}

/** Starts the rematch, or finds the one that was started, and moves this browser's tokens to their new seats. */
export async function adoptRematch(id: string): Promise<string> {
  const rematch = await api.rematch(id, anyToken(id));
  const { tokens, host } = shelfEntry(id);
  const moved = rematch.seats.flatMap((seat, index) => {
    const kept = tokens[index + 1];
    return kept ? [[seat, kept] as const] : [];
  });
  // A seat may have been issued again since, and its new token must stay.
  const known = shelfEntry(rematch.id);
  shelve(rematch.id, { tokens: { ...Object.fromEntries(moved), ...known.tokens }, host });
  shelve(id, { rematch: rematch.id });
  return rematch.id;
}

/** A token that has been revoked must not keep the whole list from showing. */
async function adoptMissed({ id }: Summary): Promise<string[]> {
  const token = anyToken(id) ?? "";
  try {
    return [await adoptRematch(id)];
  } catch (error) {
    if (!hasCode(error, "wrong-token")) throw error;
    dropToken(id, token);
    return [];
  }
}

/** The games, and any rematches of them that began while this browser was away. */
export async function withRematches(games: Summary[]): Promise<Summary[]> {
  const missed = games.filter(({ id, rematch }) => rematch && !shelfEntry(id).rematch && anyToken(id));
  const ids = (await Promise.all(missed.map(adoptMissed))).flat();
  return [...games, ...(await api.summaries(ids.filter((id) => games.every((game) => game.id !== id))))];
}
