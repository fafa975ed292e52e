// Finds room for labels on the landscape. Everything is measured in tiles, as it lies on the screen.
import type { Box, Point } from "./geometry";

export interface Label {
  width: number;
  height: number;
  /** The places for its middle, best first. */
  places: Point[];
}

export function boxAt({ x, y }: Point, width: number, height: number): Box {
  return { left: x - width / 2, top: y - height / 2, right: x + width / 2, bottom: y + height / 2 };
}

function overlap(a: Box, b: Box): boolean {
  return a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
}

/** Gives each label in turn its best place that is clear of `obstacles` and of those before it, or none. */
export function placeLabels(labels: Label[], obstacles: Box[]): (Point | undefined)[] {
  const taken = [...obstacles];
  return labels.map(({ width, height, places }) => {
    const place = places.find((point) => !taken.some((box) => overlap(box, boxAt(point, width, height))));
    if (place) taken.push(boxAt(place, width, height));
    return place;
  });
}
