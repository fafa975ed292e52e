// One game as this tab follows it: the newest view, for the right one of this screen's seats.
import { host } from "#host";
import { t } from "../words";
import { api } from "./api";
import { hasCode, hasStatus, isPassing, messageOf, refusalOf } from "./http";
import { isHurried, replayStart } from "./replay";
import { dropToken, localSeats, shelfEntry } from "./shelf";
import type { Action, KindInfo, View } from "./types";
import { backoff, pause } from "./waiting";

export interface SessionState {
  view: View | null;
  kinds: KindInfo[] | null;
  /** `performance.now()` when the view arrived, from which its clocks run. */
  receivedAt: number;
  connection: "live" | "reconnecting";
  /** A move or an action is on its way. */
  busy: boolean;
  /** A move waits for the server to come back. */
  isQueued: boolean;
  /** Where the table starts from, to show what has happened since this screen's last turn. */
  replayStart: View | null;
  /** Why the last request was refused. */
  problem: string | null;
}

const PRESENCE_REFRESH_MS = 10_000;
const RETRY_MS = 2000;
const CONFLICT = 409;

export class Session {
  state: SessionState = { view: null, kinds: null, receivedAt: 0, connection: "live", busy: false, isQueued: false, replayStart: null, problem: null };
  private onChange: (() => void) | undefined;
  private stopListening: (() => void) | undefined;
  private readonly tickets = new Set<string>();
  private fetching = false;
  private fetchAgain = false;
  private fetchedAt = 0;
  private retrying: ReturnType<typeof setTimeout> | undefined;
  private fetchProblem: string | null = null;

  constructor(private readonly id: string) {}

  /** Follows the game until the function that it returns is called. */
  start(onChange: () => void): () => void {
    this.onChange = onChange;
    void this.refresh();
    return () => {
      this.onChange = undefined;
      this.stopListening?.();
    };
  }

  /** The token of the seat that decides, or else of the one that was shown last, or else the host's. Seats that are out come last. */
  tokenFor(view: View | null): string | undefined {
    const entry = shelfEntry(this.id);
    const wanted = [view?.seat, view?.you, ...localSeats(this.id)];
    const playing = wanted.filter((seat) => !view?.players[(seat ?? 0) - 1]?.out);
    return [...playing, ...wanted].map((seat) => entry.tokens[seat ?? 0]).find(Boolean) ?? entry.host;
  }

  play = (move: string): Promise<boolean> => this.submit((view, token) => this.sendMove(move, view, token));

  /** An undo names the version that the player saw, so that it cannot land on a later one. */
  act = (action: Action, seat?: number): Promise<boolean> =>
    this.submit(({ version }, token) => {
      const pinned = action.action === "undo" ? { ...action, version } : action;
      return api.act(this.id, shelfEntry(this.id).tokens[seat ?? 0] ?? token, pinned);
    });

  dismissProblem = (): void => this.update({ problem: null });

  /** The server plays a repeated request once, so a move is sent until it is answered. */
  private async sendMove(move: string, view: View, token: string | undefined): Promise<View> {
    for (let failures = 0; ; failures++) {
      try {
        return await api.move(this.id, token, view.version, move);
      } catch (error) {
        if (hasStatus(error, CONFLICT)) return this.sendMove(move, await this.samePosition(view, token), token);
        if (!isPassing(error) || !this.onChange) throw error;
        this.update({ connection: "reconnecting", isQueued: true });
        await pause(backoff(failures));
      }
    }
  }

  /** A newer view that offers the same choice: a question or a new name raises the version too. */
  private async samePosition(before: View, token: string | undefined): Promise<View> {
    const now = await api.view(this.id, token);
    const position = ({ log, moves }: View) => JSON.stringify([log, moves]);
    if (now.version === before.version || position(now) !== position(before)) throw new Error(t("online.movedOn"));
    return now;
  }

  refresh = async (): Promise<void> => {
    this.fetchAgain = true;
    if (this.fetching) return;
    this.fetching = true;
    while (this.fetchAgain && this.onChange) {
      this.fetchAgain = false;
      await this.fetchOnce();
    }
    this.fetching = false;
  };

  private listen(): void {
    if (!this.onChange) return;
    this.stopListening?.();
    this.stopListening = host.watch(this.id, [...this.tickets], {
      look: () => void this.refresh(),
      poll: (hasStream) => void this.poll(hasStream),
      refused: (reply) => this.update({ problem: messageOf(refusalOf(reply)) }),
      isHurried: () => !this.state.view || isHurried(this.state.view),
    });
  }

  private async poll(hasStream: boolean): Promise<void> {
    const { view, connection } = this.state;
    // A stream that is renewed shows presence by itself, and stops showing it the moment that the tab closes.
    const asking = view?.you ? api.presence(this.id, this.tokenFor(view), hasStream) : api.version(this.id);
    const version = await asking.catch(() => null);
    // Others come and go without a new version.
    const isOld = performance.now() - this.fetchedAt > PRESENCE_REFRESH_MS;
    if (version !== view?.version || connection !== "live" || isOld) await this.refresh();
  }

  private async fetchOnce(): Promise<void> {
    clearTimeout(this.retrying);
    const before = this.state.view;
    const token = this.tokenFor(before);
    try {
      const [view, kinds] = await Promise.all([api.view(this.id, token), this.state.kinds ?? api.kinds(this.id)]);
      this.state.kinds = kinds;
      if (!before) this.state.replayStart = await replayStart(view, localSeats(this.id), token);
      await this.accept(view, token, before);
      if (this.fetchProblem !== null && this.state.problem === this.fetchProblem) this.dismissProblem();
    } catch (error) {
      if (hasCode(error, "wrong-token") && ((await this.dropRevoked()) || token !== this.tokenFor(before))) return this.fetchOnce();
      this.fetchProblem = isPassing(error) ? null : messageOf(error);
      this.update(this.fetchProblem === null ? { connection: "reconnecting" } : { problem: this.fetchProblem });
      // The stream may be well, and then nothing else would prompt another try.
      if (isPassing(error)) this.retrying = setTimeout(() => void this.refresh(), RETRY_MS);
    }
    // A game that the server does not know is not asked for again.
    if (!this.stopListening && (this.state.view ?? this.state.connection === "reconnecting")) this.listen();
  }

  /** The refusal may have been of another of this screen's tokens, so each is tried by itself. */
  private async dropRevoked(): Promise<boolean> {
    const entry = shelfEntry(this.id);
    const tokens = [...Object.values(entry.tokens), ...(entry.host ? [entry.host] : [])];
    const isRevoked = (token: string) => api.view(this.id, token).then(() => false, (error: unknown) => hasCode(error, "wrong-token"));
    const revoked = await Promise.all(tokens.map(async (token) => ((await isRevoked(token)) ? [token] : [])));
    for (const token of revoked.flat()) dropToken(this.id, token);
    return revoked.flat().length > 0;
  }

  private async submit(send: (view: View, token?: string) => Promise<View>): Promise<boolean> {
    const { view, busy } = this.state;
    if (!view || busy) return false;
    this.update({ busy: true, problem: null });
    try {
      const token = this.tokenFor(view);
      // Once the server has agreed, a failure to fetch the next seat's view must not look like a refusal.
      await this.accept(await send(view, token), token, view).catch(this.refresh);
      return true;
    } catch (error) {
      // The next view tells how a question ended that was closed as the answer went out.
      if (!hasCode(error, "no-question")) this.update({ problem: messageOf(error) });
      await this.refresh();
      return false;
    } finally {
      this.update({ busy: false, isQueued: false });
    }
  }

  /** `before` is what was shown when `view` was asked for. */
  private async accept(view: View, token: string | undefined, before: View | null): Promise<void> {
    const wanted = this.tokenFor(view);
    if (wanted !== token) return this.accept(await api.view(this.id, wanted), wanted, before);
    this.fetchedAt = performance.now();
    if (view.ticket && !this.tickets.has(view.ticket)) {
      this.tickets.add(view.ticket);
      this.listen();
    }
    const shown = this.state.view;
    // A lower version that nothing overtook is the truth: the server was restored from a backup.
    const isOvertaken = shown !== before && view.version < (shown?.version ?? 0);
    if (!isOvertaken && JSON.stringify(view) !== JSON.stringify(shown)) this.update({ view, receivedAt: performance.now(), connection: "live" });
    else if (this.state.connection !== "live") this.update({ connection: "live" });
  }

  private update(change: Partial<SessionState>): void {
    this.state = { ...this.state, ...change };
    this.onChange?.();
  }
}
