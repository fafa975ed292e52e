// How long the browser will keep the games.
import { store } from "./store";

/** `page`: until it closes. `evictable`: until the browser wants the room. `lasting`: until the player clears them. */
export type Safety = "page" | "evictable" | "lasting";

let asking: Promise<boolean> | undefined;

/** Plain HTTP has no storage manager. */
function manager(): StorageManager | undefined {
  return navigator.storage;
}

/** Asked once a visit, when there is first a game to keep, since Firefox puts the question to the player. */
export function askToKeep(): void {
  asking ??= manager()?.persist().catch(() => false);
}

export async function safety(): Promise<Safety> {
  if (!(await store()).lasts) return "page";
  return (await manager()?.persisted().catch(() => false)) ? "lasting" : "evictable";
}
