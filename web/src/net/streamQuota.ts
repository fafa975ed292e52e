// A browser opens six connections to a host, so a stream in every tab would hang the seventh.
// The tabs that were used last keep theirs; the others poll. Web Locks would be simpler, but plain HTTP has none.

const STREAMS = 3;

interface Message {
  tab: number;
  /** When the tab was last brought to the front; null once it has left. */
  used: number | null;
  /** It is new, and asks the others to speak up. */
  asking?: boolean;
}

/** Calls `onChange` whenever this tab gains or loses the right to a stream. Returns the way to leave. */
export function joinStreamQuota(onChange: (allowed: boolean) => void): () => void {
  const channel = new BroadcastChannel("bastide.streams");
  const tab = Math.random();
  const others = new Map<number, number>();
  let used = 0;
  let allowed: boolean | undefined;

  const send = (message: Omit<Message, "tab">) => channel.postMessage({ tab, ...message });
  const decide = () => {
    const ahead = [...others].filter(([other, time]) => time > used || (time === used && other > tab));
    if (allowed === ahead.length < STREAMS) return;
    allowed = ahead.length < STREAMS;
    onChange(allowed);
  };
  const claim = () => {
    if (document.hidden && used > 0) return;
    used = Date.now();
    // Asking again also forgets the tabs that crashed without a word.
    others.clear();
    send({ used, asking: true });
    decide();
  };
  const leave = () => send({ used: null });

  channel.onmessage = ({ data }: MessageEvent<Message>) => {
    if (data.used === null) others.delete(data.tab);
    else others.set(data.tab, data.used);
    if (data.asking) send({ used });
    decide();
  };
  const listening = new AbortController();
  const { signal } = listening;
  for (const event of ["focus", "pageshow", "visibilitychange"]) addEventListener(event, claim, { signal });
  addEventListener("pagehide", leave, { signal });
  claim();

  return () => {
    listening.abort();
    leave();
    channel.close();
  };
}
