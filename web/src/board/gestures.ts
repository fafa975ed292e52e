// Mouse, pen and fingers: drag to pan, pinch or wheel to zoom. What is not a drag stays a click.
import type { Camera } from "./camera";
import { clamp, distance, type Point } from "./geometry";
import { prefersStillness } from "./media";

/** A press that wanders less than this, in pixels, is still a tap. */
const SLOP = 8;
/** A flick coasts as far as it would have gone in this time. */
const COAST_MS = 110;
const PAUSE_MS = 50;

export function pointIn(element: HTMLElement, event: MouseEvent): Point {
  const box = element.getBoundingClientRect();
  return { x: event.clientX - box.left, y: event.clientY - box.top };
}

function midpoint(a: Point, b: Point): Point {
  return { x: (a.x + b.x) / 2, y: (a.y + b.y) / 2 };
}

/** Listens until the function that it returns is called. */
export function watchGestures(board: HTMLElement, camera: Camera, onMoved: () => void): () => void {
  const pressed = new Map<number, Point>();
  let dragged = false;
  let flick = { x: 0, y: 0, time: 0 };

  const press = (event: PointerEvent) => {
    if (event.button !== 0) return;
    if (event.isPrimary) pressed.clear();
    dragged = pressed.size > 0;
    pressed.set(event.pointerId, pointIn(board, event));
  };

  const move = (event: PointerEvent) => {
    const from = pressed.get(event.pointerId);
    if (!from || event.buttons === 0) return;
    const to = pointIn(board, event);
    if (!dragged && distance(from, to) < SLOP) return;
    dragged = true;
    board.setPointerCapture(event.pointerId);
    pressed.set(event.pointerId, to);
    const other = [...pressed].find(([id]) => id !== event.pointerId)?.[1];
    if (other) {
      camera.drag(midpoint(from, other), midpoint(to, other), distance(to, other) / (distance(from, other) || 1));
    } else {
      const elapsed = Math.max(8, event.timeStamp - flick.time);
      flick = { x: (to.x - from.x) / elapsed, y: (to.y - from.y) / elapsed, time: event.timeStamp };
      camera.drag(from, to);
    }
    onMoved();
  };

  const release = (event: PointerEvent) => {
    const flicked = pressed.delete(event.pointerId) && dragged && event.timeStamp - flick.time < PAUSE_MS;
    if (flicked && event.pointerType === "touch" && !prefersStillness()) camera.panBy(flick.x * COAST_MS, flick.y * COAST_MS);
  };

  // A click from the keyboard or a screen reader has no detail, and ends no drag.
  const swallowClickAfterDrag = (event: MouseEvent) => {
    if (dragged && event.detail > 0 && board.contains(event.target as Node)) event.stopPropagation();
  };

  const wheel = (event: WheelEvent) => {
    event.preventDefault();
    const pixels = event.deltaY * (event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? 1 : 32);
    // A pinch on a trackpad arrives as small steps of the wheel with Ctrl held.
    const factor = Math.exp(clamp(-pixels * (event.ctrlKey ? 0.01 : 0.0016), -0.3, 0.3));
    const point = pointIn(board, event);
    camera.drag(point, point, factor);
    onMoved();
  };

  const listening = new AbortController();
  const { signal } = listening;
  board.addEventListener("pointerdown", press, { signal });
  board.addEventListener("pointermove", move, { signal });
  board.addEventListener("pointerup", release, { signal });
  board.addEventListener("pointercancel", release, { signal });
  // On the parent, so that it comes before the board's own listener.
  board.parentElement?.addEventListener("click", swallowClickAfterDrag, { signal, capture: true });
  board.addEventListener("wheel", wheel, { signal, passive: false });
  return () => listening.abort();
}
