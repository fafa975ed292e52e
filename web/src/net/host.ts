// Where the application runs: on a server, or in this browser. The build chooses what "#host" is.
import type { ShelfEntry } from "./shelf";

export interface HostRequest {
  path: string;
  token?: string | undefined;
  /** With one, the request is a POST. */
  body?: Blob | string | undefined;
  /** Gives the request up, and stops the work for it. */
  signal?: AbortSignal | undefined;
}

export interface HostReply {
  status: number;
  text: string;
}

export interface Watcher {
  /** Something may have changed. */
  look: () => void;
  /** Time for a cheap check. */
  poll: (hasStream: boolean) => void;
  /** The host could not go on with the game by itself. */
  refused: (reply: HostReply) => void;
  /** Whether every moment counts against a clock. */
  isHurried: () => boolean;
}

export interface Host {
  /** Without one, nobody at another device can reach a game. */
  hasServer: boolean;
  /** Done before anything is shown. */
  start: () => Promise<void>;
  /** Rejects if no answer comes. */
  send: (request: HostRequest) => Promise<HostReply>;
  /** Follows a game for the seats of these tickets. Returns the way to stop. */
  watch: (id: string, tickets: string[], watcher: Watcher) => () => void;
  /** What an image or a link can use for a path whose reply never changes. Work that all have given up is not started. */
  addressOf: (path: string, signal?: AbortSignal) => Promise<string>;
  /** The same, if it takes no waiting. */
  readyAddress: (path: string) => string | undefined;
  /** Whether the games go with the page, because the browser refuses to store them. */
  losesGames?: () => Promise<boolean>;
  /** The list of games has changed. Null removes a game from it. */
  shelved?: (id: string, entry: ShelfEntry | null) => Promise<void>;
}
