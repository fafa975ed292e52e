// Reviews. Each is worked on, a decision at a time, for as long as someone keeps asking.
import type { StoredGame } from "./orders";
import { carryOut, pools, replyOf } from "./run";

const PATIENCE_MS = 2500;
const KEPT_REVIEWS = 8;

class Review {
  /** By step. Only the module can read them. */
  private readonly decisions = new Map<number, Uint8Array>();
  private readonly started = new Set<number>();
  private working: AbortController | undefined;
  private givingUp: ReturnType<typeof setTimeout> | undefined;
  private failure: unknown;

  constructor(
    private readonly game: StoredGame,
    private readonly steps: number,
  ) {}

  /** The decisions that are ready, end to end. The rest are started. */
  async ask(): Promise<Uint8Array> {
    const { failure } = this;
    this.failure = undefined;
    if (failure instanceof Error) throw failure;
    clearTimeout(this.givingUp);
    this.givingUp = setTimeout(() => this.stop(), PATIENCE_MS);
    if (!this.working) {
      const { signal } = (this.working = new AbortController());
      for (let worker = 0; worker < pools.thinking.size; worker++) void this.work(signal);
    }
    return new Uint8Array(await new Blob([...this.decisions.values()] as BlobPart[]).arrayBuffer());
  }

  private stop(): void {
    this.working?.abort();
    this.working = undefined;
    this.started.clear();
  }

  private async work(signal: AbortSignal): Promise<void> {
    const { id } = this.game;
    try {
      for (let step = 0; step < this.steps && !signal.aborted; step++) {
        if (this.decisions.has(step) || this.started.has(step)) continue;
        this.started.add(step);
        const outcome = await carryOut({ task: "review", id, step }, { [id]: this.game }, { pool: pools.thinking, signal });
        if (outcome.status !== 200) throw new Error(replyOf(outcome).text);
        this.decisions.set(step, outcome.body);
      }
    } catch (error) {
      if (signal.aborted) return;
      this.failure = error;
      this.stop();
    }
  }
}

/** By record, so a free board gets a new review whenever it changes. The longest unused is first. */
const reviews = new Map<string, Review>();

export function decisionsOf(game: StoredGame, steps: number): Promise<Uint8Array> {
  const review = reviews.get(game.record) ?? new Review(game, steps);
  reviews.delete(game.record);
  reviews.set(game.record, review);
  for (const key of [...reviews.keys()].slice(0, -KEPT_REVIEWS)) reviews.delete(key);
  return review.ask();
}
