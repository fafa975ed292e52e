import { useState } from "preact/hooks";
import { load, save } from "../net/storage";

/** An on-or-off choice that this browser remembers. */
export function usePreference(name: string, initial: boolean): [boolean, (on: boolean) => void] {
  const key = `preference.${name}`;
  const [on, setOn] = useState(() => Boolean(load(key) ?? initial));
  const change = (next: boolean) => {
    save(key, next);
    setOn(next);
  };
  return [on, change];
}
