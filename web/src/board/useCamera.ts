// Tells the camera what to keep in view: the landscape, new tiles, the held tile, whatever is lit.
import type { RefObject } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { useTurning } from "./bearing";
import { Camera, fittingScale } from "./camera";
import { boxAround, type Box } from "./geometry";
import { usesFingers } from "./media";
import { cellKey, sameCell, type Cell } from "./moves";
import type { Composer } from "./useComposer";

/**
 * The smallest tile, in pixels, on which each step is comfortable, and the tiles' widths to show
 * round it. A tile that is being turned must not slide from under the mouse.
 */
const CLOSE_UP = {
  mouse: { aim: { scale: 36, room: 0.25 }, figure: { scale: 120, room: 0.5 } },
  finger: { aim: { scale: 72, room: 0.6 }, figure: { scale: 172, room: 0.45 } },
};
const FOCUS_ROOM = 0.9;
const TURN_BELOW = 64;
const TURN_GAIN = 1.25;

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
  focus: Cell[] | undefined;
  composer: Composer | undefined;
}

function frameWithin(board: HTMLElement, frame: HTMLElement): Box {
  const [outer, inner] = [board.getBoundingClientRect(), frame.getBoundingClientRect()];
  return { left: inner.left - outer.left, top: inner.top - outer.top, right: inner.right - outer.left, bottom: inner.bottom - outer.top };
}

/** Only a landscape with small tiles is turned, and only for this gain, so that it does not swing to and fro. */
function fitsBetterTurned(frame: Box, landscape: Box): boolean {
  const { left, top, right, bottom } = landscape;
  const now = fittingScale(frame, landscape);
  return now < TURN_BELOW && fittingScale(frame, { left: top, top: left, right: bottom, bottom: right }) > TURN_GAIN * now;
}

/** `scale` is a tile's width in pixels once the camera rests, and 0 until the board has been measured. */
export function useCamera({ board, frame, tiles, extras, margin, lit, focus = [], composer }: Subjects) {
  const { bearing, suggestTurn } = useTurning();
  const [scale, setScale] = useState(0);
  const [camera] = useState(() => new Camera(setScale));
  const around = (cells: Cell[], room: number) => boxAround(cells.map(bearing.cell), room);
  const landscape = around([...tiles, ...extras], margin);
  const held = composer?.cell;
  const stage = composer?.stage ?? "aim";
  const closeUp = (cell: Cell, step: keyof typeof CLOSE_UP.finger, byFinger: boolean) => {
    const { scale: least, room } = CLOSE_UP[byFinger ? "finger" : "mouse"][step];
    camera.closeUp(around([cell], room), least);
  };
  const turnIfBetter = useRef<(free: Box) => void>();
  turnIfBetter.current = (free) => {
    if (camera.isFollowing && !held && fitsBetterTurned(free, landscape)) suggestTurn();
  };

  const shownAt = useRef(bearing.degrees);
  useLayoutEffect(() => {
    if (scale > 0 && shownAt.current !== bearing.degrees) camera.turn((bearing.degrees - shownAt.current + 360) % 360);
    shownAt.current = bearing.degrees;
  }, [bearing.degrees]);

  const lastFree = useRef<Box>();
  useLayoutEffect(() => {
    const outer = board.current;
    if (!outer) return undefined;
    const inner = frame?.current ?? outer;
    let [windowWidth, turning] = [0, 0];
    const measure = () => {
      const [free, isShown] = [frameWithin(outer, inner), lastFree.current !== undefined];
      lastFree.current = free;
      // A panel that opens for a moment is no reason to turn, but a phone that is put on its side is.
      if (windowWidth !== innerWidth) {
        // A turn draws everything again, which is too much for the frame that shows a move.
        if (isShown) turning = window.setTimeout(() => turnIfBetter.current?.(lastFree.current ?? free));
        else turnIfBetter.current?.(free);
      }
      windowWidth = innerWidth;
      camera.setScene(free, landscape);
      // The zoom buttons keep to the frame's corner.
      outer.parentElement?.style.setProperty("--beside-frame", `${outer.clientWidth - free.right}px`);
      outer.parentElement?.style.setProperty("--below-frame", `${outer.clientHeight - free.bottom}px`);
    };
    const observer = new ResizeObserver(measure);
    observer.observe(inner);
    // The observer measures before the next paint. To measure now would add a layout to an already long task.
    if (lastFree.current) camera.setScene(lastFree.current, landscape);
    else measure();
    return () => {
      observer.disconnect();
      clearTimeout(turning);
    };
  }, [JSON.stringify(landscape)]);

  useLayoutEffect(() => {
    if (!held) camera.endCloseUp();
    else if (stage !== "sent") closeUp(held, stage, usesFingers());
  }, [held && cellKey(held), stage]);

  useLayoutEffect(() => {
    if (focus.length === 0) camera.reveal(around(tiles.slice(-1), 0.2));
  }, [tiles.length]);

  // All of them if they can be made out together, and otherwise fewer and fewer.
  useLayoutEffect(
    () => camera.setSubjects(focus.map((_, left) => around(focus.slice(0, focus.length - left), FOCUS_ROOM))),
    [focus.map(cellKey).join(" "), bearing.degrees],
  );

  useLayoutEffect(() => {
    if (lit.length > 0) camera.reveal(around(lit, 0.2));
  }, [lit.map(cellKey).join(" ")]);

  /** For a finger that pressed something too small for it. */
  const moveCloser = (cell: Cell) => closeUp(cell, composer?.aims[0]?.spot || (stage === "figure" && sameCell(cell, held ?? null)) ? "figure" : "aim", true);
  return { camera, scale, moveCloser };
}
