// Where things lie on the table, in tiles: the tile at x,y covers x to x + 1 and y to y + 1.
import type { AreaShape, KindInfo, LaidTile, Rotation } from "../net/types";
import type { Cell } from "./moves";

export interface Point {
  x: number;
  y: number;
}

export interface Box {
  left: number;
  top: number;
  right: number;
  bottom: number;
}

export type Kinds = Map<string, KindInfo>;

/** A tile on the table, or one that is held over it. */
export interface Pose extends Cell {
  kind: string;
  rotation: Rotation;
}

/** One area of one tile. */
export interface Part {
  pose: Pose;
  area: AreaShape;
}

export function byName(kinds: KindInfo[]): Kinds {
  return new Map(kinds.map((kind) => [kind.name, kind]));
}

export function boxAround(cells: Cell[], margin = 0): Box {
  const xs = cells.map(({ x }) => x);
  const ys = cells.map(({ y }) => y);
  return {
    left: Math.min(...xs) - margin,
    top: Math.min(...ys) - margin,
    right: Math.max(...xs) + 1 + margin,
    bottom: Math.max(...ys) + 1 + margin,
  };
}

export function centreOf(box: Box): Point {
  return { x: (box.left + box.right) / 2, y: (box.top + box.bottom) / 2 };
}

export function distance(a: Point, b: Point): number {
  return Math.hypot(a.x - b.x, a.y - b.y);
}

export function clamp(value: number, low: number, high: number): number {
  return Math.min(high, Math.max(low, value));
}

export function lowest<T>(items: T[], cost: (item: T) => number): T | undefined {
  return items.reduce<T | undefined>((best, item) => (best === undefined || cost(item) < cost(best) ? item : best), undefined);
}

/** Turns a point clockwise about the middle of the tile at 0,0. */
export function turned(point: Point, degrees: number): Point {
  return degrees % 360 === 0 ? point : turned({ x: 1 - point.y, y: point.x }, degrees - 90);
}

/** Where a figure stands in an area. */
export function standOf({ pose, area }: Part): Point {
  const { x, y } = turned({ x: area.x / 100, y: area.y / 100 }, pose.rotation);
  return { x: pose.x + x, y: pose.y + y };
}

export function partOf(kinds: Kinds, pose: Pose, index: number): Part | undefined {
  const area = kinds.get(pose.kind)?.areas[index];
  return area && { pose, area };
}

export function partAtSpot(kinds: Kinds, pose: Pose, spot: string): Part | undefined {
  const area = kinds.get(pose.kind)?.areas.find(({ spots }) => spots[pose.rotation / 90] === spot);
  return area && { pose, area };
}

export function partsOfFeature(kinds: Kinds, tiles: LaidTile[], feature: number | null): Part[] {
  return tiles.flatMap((tile) => tile.features.flatMap((id, index) => (id === feature && partOf(kinds, tile, index)) || []));
}

/** The figure's place that is nearest to the middle of these parts, which is sure to lie on one of them. */
export function heartOf(parts: Part[]): Point | undefined {
  const middle = centreOf(boxAround(parts.map(({ pose }) => pose)));
  return lowest(parts.map(standOf), (point) => distance(point, middle));
}

let canvas: CanvasRenderingContext2D | null | undefined;

/** The index of the tile's area under a point of the table, or -1. Where areas overlap, a field is the lowest. */
export function areaUnder(kinds: Kinds, pose: Pose, point: Point): number {
  canvas ??= document.createElement("canvas").getContext("2d");
  const { x, y } = turned({ x: point.x - pose.x, y: point.y - pose.y }, 360 - pose.rotation);
  const areas = kinds.get(pose.kind)?.areas ?? [];
  const hit = areas.filter(({ path }) => canvas?.isPointInPath(new Path2D(path), x * 100, y * 100, "evenodd"));
  const top = hit.find(({ type }) => type !== "field") ?? hit[0];
  return top ? areas.indexOf(top) : -1;
}

export function middleOf(cell: Cell): Point {
  return { x: cell.x + 0.5, y: cell.y + 0.5 };
}

export function cellUnder(point: Point): Cell {
  return { x: Math.floor(point.x), y: Math.floor(point.y) };
}

/** Nudges points until no two are closer than `gap`. */
export function spread(points: Point[], gap: number): Point[] {
  const moved = points.map((point, index) => ({ x: point.x + index * 1e-4, y: point.y }));
  for (let round = 0; round < 24; round++) {
    for (const a of moved) {
      for (const b of moved) {
        const push = a === b ? 0 : Math.max(0, gap / distance(a, b) - 1) / 2;
        const [dx, dy] = [(a.x - b.x) * push, (a.y - b.y) * push];
        Object.assign(a, { x: a.x + dx, y: a.y + dy });
        Object.assign(b, { x: b.x - dx, y: b.y - dy });
      }
    }
  }
  return moved;
}

/** Styles that put an element at a point. Its parent is one tile wide, so percentages count tiles. */
export function at({ x, y }: Point): { left: string; top: string } {
  return { left: `${x * 100}%`, top: `${y * 100}%` };
}
