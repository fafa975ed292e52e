import { partsOf } from "../router";
import { api } from "./api";
import { hasCode } from "./http";
import { mayLoseTokens, shelfEntry, shelve } from "./shelf";

/** The fragment of a link that carries all that this browser may do at a game to another device. Empty for a spectator. */
export function personalFragment(id: string): string {
  const { tokens, host, invitation } = shelfEntry(id);
  const parts = Object.values(tokens).map((token) => `token=${token}`);
  if (host && invitation) parts.push(`token=${host}`, `invitation=${invitation}`);
  return parts.length > 0 ? `#${parts.join("&")}` : "";
}

async function adoptToken(id: string, token: string): Promise<boolean> {
  try {
    const { you } = await api.view(id, token);
    shelve(id, you ? { tokens: { [you]: token }, lostSeat: false } : { host: token });
    return true;
  } catch (error) {
    if (hasCode(error, "wrong-token")) return false;
    throw error;
  }
}

/**
 * Shelves the tokens in the address, then takes them out of it, so that a copied address gives no
 * seat away. Where the browser can store nothing, the address is the only place for them.
 * False for a link with no token that works: it was cut off, or its seat has been issued again.
 */
export async function adoptPersonalLink(id: string): Promise<boolean> {
  const { path, fragment } = partsOf(location);
  const given = new URLSearchParams(fragment);
  const adopted: boolean[] = [];
  for (const token of given.getAll("token")) adopted.push(await adoptToken(id, token));
  if (adopted.length > 0 && !adopted.includes(true)) return false;
  const invitation = given.get("invitation");
  if (invitation && adopted.length > 0 && !shelfEntry(id).invitation) shelve(id, { invitation });
  const unsaved = mayLoseTokens(id) ? personalFragment(id) : "";
  if (unsaved || adopted.length > 0) history.replaceState(null, "", path + unsaved);
  return true;
}
