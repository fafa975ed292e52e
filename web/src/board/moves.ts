// Reads the server's move strings. It judges nothing: what is legal is whatever the server listed.
import type { Figure, Rotation } from "../net/types";

export interface Cell {
  x: number;
  y: number;
}

export interface FigureChoice {
  figure: Figure;
  spot: string;
}

export interface Placement extends Cell {
  type: "place";
  text: string;
  kind: string;
  rotation: Rotation;
  figures: FigureChoice[];
  recall: boolean;
}

export type Move =
  | Placement
  | { type: "draw"; text: string; pile: string }
  | { type: "take"; text: string; treasure: string }
  | { type: "discard"; text: string; kind: string }
  | { type: "other"; text: string };

function parseFigure(word: string): FigureChoice[] {
  const [figure, spot] = word.split("@");
  return spot ? [{ figure: figure as Figure, spot }] : [];
}

export function parseMove(text: string): Move {
  const [first = "", second = "", rotation, ...rest] = text.split(" ");
  if (first === "draw") return { type: "draw", text, pile: second };
  if (first === "take") return { type: "take", text, treasure: second };
  if (first === "discard") return { type: "discard", text, kind: second };
  if (rotation === undefined) return { type: "other", text };
  const [x = 0, y = 0] = second.split(",").map(Number);
  const figures = rest.flatMap(parseFigure);
  const recall = rest.includes("recall");
  return { type: "place", text, kind: first, x, y, rotation: Number(rotation) as Rotation, figures, recall };
}

export function isPlacement(move: Move): move is Placement {
  return move.type === "place";
}

export function cellKey({ x, y }: Cell): string {
  return `${x},${y}`;
}

export function sameCell(a: Cell, b: Cell | null): boolean {
  return a.x === b?.x && a.y === b.y;
}

export function distinct<T>(items: T[], key: (item: T) => unknown = (item) => item): T[] {
  return [...new Map(items.map((item) => [key(item), item])).values()];
}

/** The item `step` places after `index`, going round; from -1 (none), the first or the last. */
export function cycle<T>(items: T[], index: number, step: 1 | -1): T | undefined {
  return items.at(index < 0 ? Math.min(step, 0) : (index + step) % items.length);
}
