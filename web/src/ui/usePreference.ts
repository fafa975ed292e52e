import { useState } from "preact/hooks";
import { load, save } from "../net/storage";

const keyOf = (name: string) => `preference.${name}`;

export function readPreference(name: string, initial = false): boolean {
  return Boolean(load(keyOf(name)) ?? initial);
}

/** An on-or-off choice that this browser remembers. */
export function usePreference(name: string, initial: boolean): [boolean, (on: boolean) => void] {
  const [on, setOn] = useState(() => readPreference(name, initial));
  const change = (next: boolean) => {
    save(keyOf(name), next);
    setOn(next);
  };
  return [on, change];
}
