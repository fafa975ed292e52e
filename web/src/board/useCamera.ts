// Tells the camera what to keep in view: the landscape, new tiles, the held tile, whatever is lit.
import type { RefObject } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { Camera } from "./camera";
import { boxAround, type Box } from "./geometry";
import { usesFingers } from "./media";
import { cellKey, type Cell } from "./moves";
import type { Composer } from "./useComposer";

/**
 * The smallest tile, in pixels, on which each step is comfortable, and the tiles' widths to show
 * round it. A tile that is being turned must not slide from under the mouse.
 */
const CLOSE_UP = {
  mouse: { aim: { scale: 36, room: 0.25 }, figure: { scale: 120, room: 0.5 } },
  finger: { aim: { scale: 72, room: 0.6 }, figure: { scale: 172, room: 0.45 } },
};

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
    const measure = () => {
      const free = frameWithin(outer, inner);
      camera.setScene(free, landscape);
      // The zoom buttons keep to the frame's corner.
      outer.parentElement?.style.setProperty("--beside-frame", `${outer.clientWidth - free.right}px`);
      outer.parentElement?.style.setProperty("--below-frame", `${outer.clientHeight - free.bottom}px`);
    };
    const observer = new ResizeObserver(measure);
    observer.observe(inner);
    measure();
    return () => observer.disconnect();
  }, [JSON.stringify(landscape)]);

  useLayoutEffect(() => {
    if (!held) return camera.endCloseUp();
    if (stage === "sent") return undefined;
    const { scale, room } = CLOSE_UP[usesFingers() ? "finger" : "mouse"][stage];
    return camera.closeUp(boxAround([held], room), scale);
  }, [held && cellKey(held), stage]);

  useLayoutEffect(() => camera.reveal(boxAround(tiles.slice(-1), 0.2)), [tiles.length]);

  useLayoutEffect(() => {
    if (lit.length > 0) camera.reveal(boxAround(lit, 0.2));
  }, [lit.map(cellKey).join(" ")]);

  return camera;
}
