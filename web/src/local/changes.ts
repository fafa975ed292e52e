// Tells whoever shows a game, in this tab or another, that it has changed.

const here = new EventTarget();
const otherTabs = new BroadcastChannel("bastide.changes");
otherTabs.onmessage = ({ data }: MessageEvent<string>) => here.dispatchEvent(new Event(data));

export function announceChange(id: string): void {
  here.dispatchEvent(new Event(id));
  otherTabs.postMessage(id);
}

export function onChange(id: string, listener: () => void, signal: AbortSignal): void {
  here.addEventListener(id, listener, { signal });
}
