// The application in this browser, with no server.
import type { Host } from "../net/host";
import { shelfEntry, shelve, shelvedIds } from "../net/shelf";
import { watchLanguage } from "../words/language";
import { addressOf, readyAddress } from "./addresses";
import { send } from "./requests";
import { pools } from "./run";
import { askToKeep, safety } from "./safety";
import { store } from "./store";
import { watch } from "./watch";

/** The list of games is in two places, and a page that closes in a hurry may have reached only one. */
async function mendShelf(): Promise<void> {
  const { shelf, shelve: keep } = await store();
  const [kept, listed] = [new Map(await shelf()), new Set(shelvedIds())];
  for (const [id, entry] of kept) if (!listed.has(id)) shelve(id, entry);
  await Promise.all([...listed].filter((id) => !kept.has(id)).map((id) => keep(id, shelfEntry(id))));
}

/** Storing the site's files takes a slow phone a while, and a first game should not wait for that. */
const GO_OFFLINE_AFTER_MS = 4000;
let goingOffline: ReturnType<typeof setTimeout> | undefined;

/** Only the site has a manifest, and only HTTPS and localhost have service workers. */
function goOffline(language: string): void {
  if (!document.querySelector("link[rel=manifest]") || !("serviceWorker" in navigator)) return;
  const register = () => void navigator.serviceWorker.register(`offline.js?language=${language}`).catch(() => undefined);
  clearTimeout(goingOffline);
  goingOffline = setTimeout(register, navigator.serviceWorker.controller ? 0 : GO_OFFLINE_AFTER_MS);
}

export const host: Host = {
  hasServer: false,
  async start() {
    pools.quick.warmUp();
    watchLanguage(goOffline);
    // The first request meets the same failure, and has a place to show it.
    await mendShelf().catch(() => undefined);
  },
  send,
  watch,
  addressOf,
  readyAddress,
  losesGames: async () => (await safety()) === "page",
  async shelved(id, entry) {
    if (entry) askToKeep();
    // localStorage has it too.
    await (await store()).shelve(id, entry).catch(() => undefined);
  },
};
