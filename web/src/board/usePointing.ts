// Which feature the player is pointing at: by hovering, by tapping, or by stepping through with a key.
import { useLayoutEffect, useState } from "preact/hooks";
import type { FeatureInfo } from "../net/types";
import { areaUnder, cellUnder, type Point } from "./geometry";
import type { Scene } from "./Landscape";
import { cycle, sameCell } from "./moves";

interface Pointed {
  feature: FeatureInfo;
  /** On the screen; null when a key chose it. */
  pointer: Point | null;
}

export function usePointing({ position, kinds }: Scene) {
  const [pointed, setPointed] = useState<Pointed | null>(null);
  const clear = () => setPointed(null);
  useLayoutEffect(clear, [position.log.length]);

  const featureAt = (point: Point) => {
    const tile = position.tiles.find((laid) => sameCell(laid, cellUnder(point)));
    const id = tile?.features[areaUnder(kinds, tile, point)];
    return position.features.find((feature) => feature.id === id);
  };
  return {
    pointed,
    clear,
    hover: (point: Point, pointer: Point) => {
      const feature = featureAt(point);
      setPointed(feature ? { feature, pointer } : null);
    },
    /** A second tap on a feature puts its card away. */
    tap: (point: Point, pointer: Point) => {
      const feature = featureAt(point);
      setPointed(feature && feature.id !== pointed?.feature.id ? { feature, pointer } : null);
    },
    /** Goes through the features in play, those with owners first. */
    step: (by: 1 | -1) => {
      const open = position.features.filter(({ completed }) => !completed).sort((a, b) => b.owners.length - a.owners.length);
      const feature = cycle(open, open.findIndex(({ id }) => id === pointed?.feature.id), by);
      setPointed(feature ? { feature, pointer: null } : null);
    },
  };
}
