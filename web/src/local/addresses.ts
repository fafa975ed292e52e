// Pictures and downloads, made here and given addresses that the page can use.
import { answer } from "./requests";

const KEPT_BYTES = 24 << 20;

/** By path, the longest unused first. */
const ready = new Map<string, { address: string; size: number }>();
const coming = new Map<string, Promise<string>>();
let keptBytes = 0;

/** An image that has loaded keeps showing after its address is revoked. */
function makeRoom(): void {
  for (const [path, { address, size }] of ready) {
    if (keptBytes <= KEPT_BYTES) return;
    URL.revokeObjectURL(address);
    ready.delete(path);
    keptBytes -= size;
  }
}

async function make(path: string): Promise<string> {
  try {
    const { status, type, body } = await answer({ path }, "drawing");
    if (status !== 200) throw new Error(`${path} gives status ${status}.`);
    const address = URL.createObjectURL(new Blob([body], { type: type ?? "" }));
    makeRoom();
    ready.set(path, { address, size: body.length });
    keptBytes += body.length;
    return address;
  } finally {
    coming.delete(path);
  }
}

export function addressOf(path: string): string | Promise<string> {
  if (path.startsWith("data:")) return path;
  const known = ready.get(path);
  if (known) {
    ready.delete(path);
    ready.set(path, known);
    return known.address;
  }
  const made = coming.get(path) ?? make(path);
  coming.set(path, made);
  return made;
}
