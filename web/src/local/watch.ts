// A game goes on only while a tab shows it. That tab runs its clocks and its bots.
import { prefersStillness } from "../board/media";
import type { Watcher } from "../net/host";
import { onChange } from "./changes";
import { pools, replyOf, replyToFailure, run } from "./run";
import { atPresent, HEARTBEAT_MS, store, type Row } from "./store";

const RETRY_MS = 5000;
/** About as long as a move takes to be drawn and to settle. It hides in the pause before a quick bot's reply, and adds to a search. */
const MOVE_SHOWN_MS = 550;

/** With no core to spare, a search that began at once would make the last move's animation stutter. */
async function letMoveShow(): Promise<void> {
  if (navigator.hardwareConcurrency > 2 || prefersStillness() || document.hidden) return;
  await new Promise((resolve) => setTimeout(resolve, MOVE_SHOWN_MS));
}

/** Reads the game, and if time matters in it, notes that it is being watched. */
async function visit(id: string): Promise<{ row: Row | undefined; stoodStill: boolean }> {
  const { get, update } = await store();
  const before = await get(id);
  if (!before || before.wake === null) return { row: before, stoodStill: false };
  // On a full disk the clock stands still, as it should while no move can be saved.
  const [row = before] = await update([id], ([now]) => (now ? [atPresent(now)] : []), "relaxed").catch(() => []);
  return { row, stoodStill: row.seenAt - before.seenAt > row.uptime - before.uptime + HEARTBEAT_MS };
}

class Watch {
  private seen: Row | undefined;
  private bot: AbortController | undefined;
  private isStopped = false;

  constructor(
    private readonly id: string,
    private readonly watcher: Watcher,
  ) {}

  async check(): Promise<void> {
    const { row, stoodStill } = await visit(this.id);
    if (this.isStopped || (row && row.version < (this.seen?.version ?? 0))) return;
    const hasChanged = row?.state !== this.seen?.state;
    const followsMove = hasChanged && this.seen !== undefined;
    this.seen = row;
    if (hasChanged) this.stopBot();
    // The application ends a game whose clock has run out when it is next looked at, and may have held a bot back.
    const isDue = row?.wake && row.uptime >= row.wake;
    if (hasChanged || stoodStill || isDue) this.watcher.look();
    if ((row?.wake === 0 || isDue) && !this.bot) void this.playBot(followsMove);
  }

  stop(): void {
    this.isStopped = true;
    this.stopBot();
  }

  private stopBot(): void {
    this.bot?.abort();
    this.bot = undefined;
  }

  /** Two tabs may both think. Only the first move is stored, and the other tab then stops. */
  private async playBot(followsMove: boolean): Promise<void> {
    const { signal } = (this.bot = new AbortController());
    if (followsMove && !this.watcher.isHurried()) await letMoveShow();
    const options = { pool: pools.thinking, ids: [this.id], signal };
    const reply = await run({ task: "bot", id: this.id }, options).then(replyOf, replyToFailure);
    if (signal.aborted || reply.status === 200) return;
    this.watcher.refused(reply);
    setTimeout(() => signal.aborted || this.stopBot(), RETRY_MS);
  }
}

/** Pages opened from disk may not hear each other, and then see a change at the next heartbeat. */
export function watch(id: string, _tickets: string[], watcher: Watcher): () => void {
  const watching = new Watch(id, watcher);
  const check = () => void watching.check().catch((error: unknown) => watcher.refused(replyToFailure(error)));
  const timer = setInterval(check, HEARTBEAT_MS);
  const listening = new AbortController();
  onChange(id, check, listening.signal);
  for (const event of ["focus", "visibilitychange"]) addEventListener(event, check, { signal: listening.signal });
  check();
  return () => {
    clearInterval(timer);
    listening.abort();
    watching.stop();
  };
}
