// The keyboard: every step of a move, and the camera.
import { useLayoutEffect } from "preact/hooks";
import type { Bearing } from "./bearing";
import type { Camera } from "./camera";
import { returnFocusToBoard } from "./focus";
import { lowest, type Point } from "./geometry";
import { cycle, sameCell, type Cell } from "./moves";
import type { Composer } from "./useComposer";

/** By key: a letter in lower case, or a name such as "Enter"; both may follow "Shift+". */
export type Keys = Record<string, (() => void) | undefined>;

export const ZOOM_STEP = 1.35;
const PAN_STEP = 140;
const ARROWS = Object.entries({
  ArrowLeft: { x: -1, y: 0 },
  ArrowRight: { x: 1, y: 0 },
  ArrowUp: { x: 0, y: -1 },
  ArrowDown: { x: 0, y: 1 },
});

/** Whether the key is meant for a dialog, a text field or the focused control. */
function isTaken(event: KeyboardEvent): boolean {
  if (event.ctrlKey || event.metaKey || event.altKey || event.defaultPrevented) return true;
  if (document.querySelector("dialog[open]")) return true;
  const controls = event.key === "Enter" ? "input, select, textarea, button, a, summary" : "input, select, textarea";
  return event.target instanceof Element && event.target.closest(controls) !== null;
}

export function useKeys(keys: Keys): void {
  useLayoutEffect(() => {
    const press = (event: KeyboardEvent) => {
      const key = event.key.length === 1 ? event.key.toLowerCase() : event.key;
      const action = (event.shiftKey && keys[`Shift+${key}`]) || keys[key];
      if (!action || isTaken(event)) return;
      event.preventDefault();
      returnFocusToBoard();
      action();
    };
    document.addEventListener("keydown", press);
    return () => document.removeEventListener("keydown", press);
  });
}

export function cameraKeys(camera: Camera): Keys {
  const pans = ARROWS.map(([key, { x, y }]) => [`Shift+${key}`, () => camera.panBy(-x * PAN_STEP, -y * PAN_STEP)] as const);
  const zoomIn = () => camera.zoomBy(ZOOM_STEP);
  return { ...Object.fromEntries(pans), "+": zoomIn, "=": zoomIn, "-": () => camera.zoomBy(1 / ZOOM_STEP), 0: camera.fit };
}

/** The nearest cell in a direction on the screen, favouring the straight line; from nowhere, the furthest that way. */
function cellTowards({ cells, cell: from }: Pick<Composer, "cells" | "cell">, way: Point, bearing: Bearing): Cell | undefined {
  const stepTo = (cell: Cell) => bearing.cell({ x: cell.x - (from?.x ?? 0), y: cell.y - (from?.y ?? 0) });
  const ahead = (cell: Cell) => stepTo(cell).x * way.x + stepTo(cell).y * way.y;
  if (!from) return lowest(cells, (cell) => -ahead(cell));
  const aside = (cell: Cell) => Math.abs(stepTo(cell).x * way.y + stepTo(cell).y * way.x);
  return lowest(cells.filter((cell) => ahead(cell) > 0), (cell) => ahead(cell) + 2 * aside(cell));
}

function numbered<T>(items: T[], pick: (item: T) => void): Keys {
  return Object.fromEntries(items.slice(0, 9).map((item, index) => [index + 1, () => pick(item)]));
}

function aimKeys(composer: Composer, bearing: Bearing): Keys {
  const { cells, cell, playableKinds } = composer;
  const go = (next: Cell | undefined) => next && composer.pickCell(next);
  const step = (by: 1 | -1) => () => go(cycle(cells, cells.findIndex((other) => sameCell(other, cell)), by));
  return {
    ...Object.fromEntries(ARROWS.map(([key, way]) => [key, () => go(cellTowards(composer, way, bearing))])),
    n: step(1),
    "Shift+n": step(-1),
    t: () => composer.pickKind(playableKinds.find((kind) => kind !== composer.kind) ?? composer.kind ?? ""),
    Enter: cell ? composer.advance : step(1),
  };
}

function preferNext(composer: Composer): void {
  const { rivalFigures, preferred } = composer;
  composer.prefer(cycle(rivalFigures, rivalFigures.indexOf(preferred), 1) ?? preferred);
}

function decisionKeys(composer: Composer, bearing: Bearing): Keys {
  const { aims, aimed } = composer;
  const step = (by: 1 | -1) => () => composer.aim(cycle(aims, aims.findIndex(({ text }) => text === aimed?.text), by));
  const go = (way: Point) => () => {
    const cell = cellTowards({ cells: aims.map((aim) => aim.cell), cell: aimed?.cell ?? null }, way, bearing);
    if (cell) composer.aim(aims.find((aim) => sameCell(aim.cell, cell)));
  };
  return {
    ...Object.fromEntries(ARROWS.map(([key, way]) => [key, go(way)])),
    n: step(1),
    "Shift+n": step(-1),
    m: () => preferNext(composer),
    Enter: aimed ? composer.advance : step(1),
    Escape: composer.back,
    Backspace: composer.back,
  };
}

function figureKeys(composer: Composer): Keys {
  const { targets, actions } = composer;
  const step = (by: 1 | -1) => () => {
    const next = cycle(targets, targets.findIndex(({ chosen }) => chosen), by);
    if (next) composer.onlySpot(next.spot);
  };
  return {
    ...Object.fromEntries(ARROWS.map(([key, { x, y }]) => [key, step(x + y > 0 ? 1 : -1)])),
    ...numbered(targets, ({ spot }) => composer.toggleSpot(spot)),
    m: () => preferNext(composer),
    a: () => composer.toggleAction(actions[actions.indexOf(composer.action ?? "") + 1]),
    Enter: composer.advance,
  };
}

export function composerKeys(composer: Composer, bearing: Bearing): Keys {
  const choices = numbered(composer.choices, composer.choose);
  if (composer.aims.length > 0) return { ...choices, ...decisionKeys(composer, bearing) };
  if (composer.cells.length === 0) return choices;
  return {
    ...choices,
    ...(composer.stage === "figure" ? figureKeys(composer) : aimKeys(composer, bearing)),
    r: () => composer.turn(1),
    "Shift+r": () => composer.turn(-1),
    Escape: composer.back,
    Backspace: composer.back,
  };
}
