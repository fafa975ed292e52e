import { partsOf } from "../router";
import { api } from "./api";
import { isShelvedForGood, shelfEntry, shelve } from "./shelf";

/** The fragment of a link that carries these seats to another device. */
export function personalFragment(tokens: string[]): string {
  return `#${tokens.map((token) => `token=${token}`).join("&")}`;
}

/**
 * Shelves the tokens in the address, then takes them out of it, so that a copied address gives no
 * seat away. Where the browser can store nothing, the address is the only place for them.
 */
export async function adoptPersonalLink(id: string): Promise<void> {
  const { path, fragment } = partsOf(location);
  const tokens = new URLSearchParams(fragment).getAll("token");
  for (const token of tokens) {
    const { you } = await api.view(id, token);
    shelve(id, you ? { tokens: { [you]: token } } : { host: token });
  }
  const unsaved = isShelvedForGood(id) ? [] : Object.values(shelfEntry(id).tokens);
  if (unsaved.length > 0) history.replaceState(null, "", path + personalFragment(unsaved));
  else if (tokens.length > 0) history.replaceState(null, "", path);
}
