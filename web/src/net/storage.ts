// What this browser remembers. Where localStorage is barred or full, it lasts as long as the page.

/** The number is the version of what is stored. */
const PREFIX = "bastide.1.";
const unsaved = new Map<string, string>();

export function load(key: string): unknown {
  try {
    return JSON.parse(unsaved.get(key) ?? localStorage.getItem(PREFIX + key) ?? "null");
  } catch {
    return null;
  }
}

export function save(key: string, value: unknown): void {
  const text = JSON.stringify(value);
  try {
    if (value === null) localStorage.removeItem(PREFIX + key);
    else localStorage.setItem(PREFIX + key, text);
    unsaved.delete(key);
  } catch {
    unsaved.set(key, text);
  }
}

/** False for what will be lost with the page. */
export function lasts(key: string): boolean {
  return !unsaved.has(key);
}

function savedKeys(): string[] {
  try {
    return Object.keys(localStorage).flatMap((key) => (key.startsWith(PREFIX) ? [key.slice(PREFIX.length)] : []));
  } catch {
    return [];
  }
}

export function keys(): string[] {
  return [...new Set([...savedKeys(), ...unsaved.keys()])];
}
