import type { Colour, Level } from "../../net/types";
import { words } from "../../words";

export const COLOURS = Object.keys(words.colours) as Colour[];
export const LEVELS: Level[] = ["easy", "medium", "hard", "master", "greedy", "random"];
export const NAME_LIMIT = 40;

export function setWords(set: string): { name: string; about: string } | undefined {
  return Object.hasOwn(words.sets, set) ? words.sets[set] : undefined;
}

export function setName(set: string): string {
  const [name = set] = set.split("@");
  return setWords(name)?.name ?? set;
}

export function isBot({ kind }: { kind: string }): boolean {
  return kind.startsWith("bot:");
}
