// Tells the camera what to keep in view: the landscape, new tiles, the held tile, whatever is lit.
import type { RefObject } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { Camera } from "./camera";
import { boxAround, type Box } from "./geometry";
import { usesFingers } from "./media";
import { cellKey, type Cell } from "./moves";
import type { Composer } from "./useComposer";

/** The smallest tile, in pixels, on which each step is comfortable. */
const CLOSE_UP = { aim: { mouse: 40, finger: 64 }, figure: { mouse: 120, finger: 172 } };

interface Subjects {
  board: RefObject<HTMLElement>;
  frame: RefObject<HTMLElement> | undefined;
  /** In the order that they were laid. */
  tiles: Cell[];
  /** Other cells that a fit must hold. */
  extras: Cell[];
  /** Room round the landscape, in tiles. */
  margin: number;
  lit: Cell[];
  composer: Composer | undefined;
}

function frameWithin(board: HTMLElement, frame: HTMLElement): Box {
  const [outer, inner] = [board.getBoundingClientRect(), frame.getBoundingClientRect()];
  return { left: inner.left - outer.left, top: inner.top - outer.top, right: inner.right - outer.left, bottom: inner.bottom - outer.top };
}

export function useCamera({ board, frame, tiles, extras, margin, lit, composer }: Subjects): Camera {
  const [camera] = useState(() => new Camera());
  const landscape = boxAround([...tiles, ...extras], margin);
  const held = composer?.cell;
  const stage = composer?.stage ?? "aim";

  useLayoutEffect(() => {
    const outer = board.current;
    if (!outer) return undefined;
    const inner = frame?.current ?? outer;
    const measure = () => camera.setScene(frameWithin(outer, inner), landscape);
    const observer = new ResizeObserver(measure);
    observer.observe(inner);
    measure();
    return () => observer.disconnect();
  }, [JSON.stringify(landscape)]);

  useLayoutEffect(() => {
    if (!held) camera.endCloseUp();
    else if (stage !== "sent") camera.closeUp(boxAround([held], 0.45), CLOSE_UP[stage][usesFingers() ? "finger" : "mouse"]);
  }, [held && cellKey(held), stage]);

  useLayoutEffect(() => camera.reveal(boxAround(tiles.slice(-1), 0.2)), [tiles.length]);

  useLayoutEffect(() => {
    if (lit.length > 0) camera.reveal(boxAround(lit, 0.2));
  }, [lit.map(cellKey).join(" ")]);

  return camera;
}
