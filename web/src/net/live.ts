import type { Watcher } from "./host";
import { joinStreamQuota } from "./streamQuota";
import { backoff } from "./waiting";

const POLL_MS = 1000;
const HIDDEN_POLL_MS = 4000;
/** A stream can die without a sign, as when a phone changes networks, so a tab that has one also polls now and then. */
const SAFETY_POLL_MS = 20_000;

/** Follows a stream of events, reconnecting as needed. Returns the way to stop. */
export function watch(url: string, { look, poll }: Watcher): () => void {
  let stream: EventSource | undefined;
  let failures = 0;
  let reopening: ReturnType<typeof setTimeout> | undefined;
  let polling: ReturnType<typeof setTimeout> | undefined;

  const schedulePoll = () => {
    clearTimeout(polling);
    const streaming = stream?.readyState === EventSource.OPEN;
    const delay = streaming ? SAFETY_POLL_MS : document.hidden ? HIDDEN_POLL_MS : POLL_MS;
    polling = setTimeout(() => {
      poll(stream !== undefined);
      schedulePoll();
    }, delay);
  };
  const close = () => {
    clearTimeout(reopening);
    stream?.close();
    stream = undefined;
    schedulePoll();
  };
  const open = () => {
    stream = new EventSource(url);
    stream.onopen = () => {
      failures = 0;
      schedulePoll();
    };
    stream.onmessage = look;
    // The browser's own retry gives up for good when a proxy answers 502.
    stream.onerror = () => {
      close();
      reopening = setTimeout(open, backoff(failures++));
      look();
    };
    schedulePoll();
  };

  const leaveQuota = joinStreamQuota((allowed) => (allowed ? open() : close()));
  const listening = new AbortController();
  for (const event of ["online", "visibilitychange"]) addEventListener(event, look, { signal: listening.signal });

  return () => {
    listening.abort();
    leaveQuota();
    close();
    clearTimeout(polling);
  };
}
