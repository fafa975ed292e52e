import { useState } from "preact/hooks";
import { load, save } from "../net/storage";

const keyOf = (name: string) => `preference.${name}`;

export function readPreference(name: string, initial = false): boolean {
  return Boolean(load(keyOf(name)) ?? initial);
}

export function savePreference(name: string, on: boolean): void {
  save(keyOf(name), on);
}

/** An on-or-off choice that this browser remembers. */
export function usePreference(name: string, initial: boolean): [boolean, (on: boolean) => void] {
  const [on, setOn] = useState(() => readPreference(name, initial));
  const change = (next: boolean) => {
    savePreference(name, next);
    setOn(next);
  };
  return [on, change];
}
