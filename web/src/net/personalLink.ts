import { api } from "./api";
import { shelve } from "./shelf";

/** The fragment of a link that carries these seats to another device. */
export function personalFragment(tokens: string[]): string {
  return `#${tokens.map((token) => `token=${token}`).join("&")}`;
}

/** Keeps the tokens in the address, then takes them out of it, so that a copied address gives no seat away. */
export async function adoptPersonalLink(id: string): Promise<void> {
  const tokens = new URLSearchParams(location.hash.slice(1)).getAll("token");
  for (const token of tokens) {
    const { you } = await api.view(id, token);
    shelve(id, you ? { tokens: { [you]: token } } : { host: token });
  }
  if (tokens.length > 0) history.replaceState(null, "", location.pathname);
}
