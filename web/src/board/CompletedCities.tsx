// A gilded wall and a flag for each completed city. It is one drawing with no mask, since Chromium
// gives each mask a compositor layer, and then pans at half the speed.
import { useBearing } from "./bearing";
import { heartOf, partsOfFeature, turned, type Part, type Point } from "./geometry";
import type { Scene } from "./Landscape";

/** About the foot of its pole, on a tile 100 units wide. */
const FLAG = "m-1 4v-23h2l15 6-15 6v11z";

/** An area's outline is closed loops of straight lines. Gives their corners on the table. */
function loopsOf({ pose, area }: Part): Point[][] {
  const onTable = (x: string, y: string) => {
    const point = turned({ x: Number(x) / 100, y: Number(y) / 100 }, pose.rotation);
    return { x: pose.x + point.x, y: pose.y + point.y };
  };
  return area.path.split("Z").map((loop) => [...loop.matchAll(/(-?[\d.]+) (-?[\d.]+)/g)].map(([, x = "", y = ""]) => onTable(x, y)));
}

/** Along a tile's edge the city goes on, and has no wall. */
function isAlongEdge(a: Point, b: Point): boolean {
  return (a.x === b.x && Number.isInteger(a.x)) || (a.y === b.y && Number.isInteger(a.y));
}

export function CompletedCities({ position, kinds }: Scene) {
  const bearing = useBearing();
  const to = (command: string, onTable: Point) => {
    const { x, y } = bearing.point(onTable);
    return `${command}${(x * 100).toFixed(1)} ${(y * 100).toFixed(1)}`;
  };
  const floorOf = (loop: Point[]) => loop.map((corner, index) => to(index === 0 ? "M" : "L", corner)).join("");
  const wallOf = (loop: Point[]) =>
    [...loop, ...loop.slice(0, 1)].map((corner, index) => to(index === 0 || isAlongEdge(corner, loop[index - 1] ?? corner) ? "M" : "L", corner)).join("");
  const completed = position.features.filter(({ type, completed }) => type === "city" && completed);
  const cities = completed.map(({ id }) => partsOfFeature(kinds, position.tiles, id));
  const loops = cities.flat().flatMap(loopsOf);
  const flags = cities.flatMap((parts) => heartOf(parts) ?? []).map((place) => to("M", place) + FLAG);
  return (
    <svg class="shape completed" viewBox="0 0 100 100" aria-hidden="true">
      <path class="completed-floor" d={loops.map(floorOf).join("")} />
      <path class="completed-wall" d={loops.map(wallOf).join("")} />
      <path class="completed-flags" d={flags.join("")} />
    </svg>
  );
}
