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
  /** What is done instead of placing a figure, such as "recall" or "fairy". */
  action: string | null;
}

/** The answer to a decision: a verb, and those parts of a target that it has. */
export interface Choice {
  type: "choose";
  text: string;
  verb: string;
  cell?: Cell;
  figure?: Figure;
  spot?: string;
  /** A seat, or the token that chance gave. */
  item?: string;
}

export const FIGURES: Figure[] = ["meeple", "big", "abbot", "builder", "pig", "mayor", "wagon", "shepherd", "barn"];

export type Move =
  | Placement
  | Choice
  | { type: "draw"; text: string; pile: string }
  | { type: "take"; text: string; treasure: string }
  | { type: "discard"; text: string; kind: string }
  | { type: "other"; text: string };

function parseFigure(word: string): FigureChoice[] {
  const [figure, spot] = word.split("@");
  return spot ? [{ figure: figure as Figure, spot }] : [];
}

function parseCell(word: string): Cell | undefined {
  const [x, y] = word.split(",").map(Number);
  return x === undefined || y === undefined ? undefined : { x, y };
}

function parseChoice(text: string): Choice {
  const [verb = "", ...parts] = text.split(/[ @]/);
  const cell = parseCell(parts[0] ?? "");
  const figure = FIGURES.find((each) => parts.includes(each));
  const last = parts.slice(cell ? 1 : 0).find((part) => part !== figure);
  return { type: "choose", text, verb, cell, figure, ...(cell ? { spot: last } : { item: last }) };
}

export function parseMove(text: string): Move {
  const [first = "", second = "", rotation, ...rest] = text.split(" ");
  if (first === "draw") return { type: "draw", text, pile: second };
  if (first === "take") return { type: "take", text, treasure: second };
  if (first === "discard") return { type: "discard", text, kind: second };
  if (["", "resign", "timeout"].includes(text)) return { type: "other", text };
  const cell = parseCell(second);
  if (!cell || !/^\d+$/.test(rotation ?? "")) return parseChoice(text);
  const figures = rest.flatMap(parseFigure);
  const action = rest.find((word) => !word.includes("@")) ?? null;
  return { type: "place", text, kind: first, ...cell, rotation: Number(rotation) as Rotation, figures, action };
}

export function isPlacement(move: Move): move is Placement {
  return move.type === "place";
}

/** A choice that is made on the landscape. */
export type Aim = Choice & { cell: Cell };

export function isAim(move: Move): move is Aim {
  return move.type === "choose" && move.cell !== undefined;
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
