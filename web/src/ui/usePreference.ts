import { useState } from "preact/hooks";

const PREFIX = "bastide.preference.v1.";

/** Storage may be switched off, and a preference then lasts as long as the page. */
export function readPreference(name: string): string | null {
  try {
    return localStorage.getItem(PREFIX + name);
  } catch {
    return null;
  }
}

export function writePreference(name: string, value: string): void {
  try {
    localStorage.setItem(PREFIX + name, value);
  } catch {
    // See readPreference.
  }
}

/** An on-or-off choice that this browser remembers. */
export function usePreference(name: string, initial: boolean): [boolean, (on: boolean) => void] {
  const [on, setOn] = useState(() => (readPreference(name) ?? String(initial)) === "true");
  const change = (next: boolean) => {
    writePreference(name, String(next));
    setOn(next);
  };
  return [on, change];
}
