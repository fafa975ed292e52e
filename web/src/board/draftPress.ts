// What a press on the board means for the move being made.
import { onAim } from "./aimPress";
import { areaUnder, cellUnder, distance, lowest, middleOf, partAtSpot, partOf, spread, standOf, type Part, type Point, type Pose } from "./geometry";
import type { Target } from "./figureChoices";
import type { Scene } from "./Landscape";
import { sameCell, type Cell } from "./moves";
import type { Composer } from "./useComposer";

/** In tiles, as draft.css draws them: a circle's width, and half that of the figure that is put on one. */
export const CIRCLE = 0.26;
const FIGURE_REACH = 0.25;
/** A press this near the middle of a circle is a poor aim at it, and no wish for the ground beside it. */
const CIRCLE_REACH = 0.2;
/** On the bare table, a press this many pixels from the middle of a small place still means that place. */
const PLACE_REACH = 26;

export function heldPose({ cell, kind, rotation }: Composer): Pose | null {
  return cell && kind ? { ...cell, kind, rotation } : null;
}

export interface Circle extends Target {
  part: Part;
  place: Point;
}

/** The held tile's figure targets, moved apart so that none overlaps another. */
export function circlesOf(composer: Composer, kinds: Scene["kinds"]): Circle[] {
  const pose = heldPose(composer);
  if (!pose || composer.stage !== "figure") return [];
  const targets = composer.targets.flatMap((target) => {
    const part = partAtSpot(kinds, pose, target.spot);
    return part ? [{ ...target, part }] : [];
  });
  const places = spread(targets.map(({ part }) => standOf(part)), CIRCLE);
  return targets.map((target, index) => ({ ...target, place: places[index] ?? standOf(target.part) }));
}

export interface Press {
  /** On the table. */
  point: Point;
  /** A tile's width in pixels. */
  scale: number;
  /** The button that the browser takes it for, if any. */
  button: HTMLElement | null;
}

export interface Meaning {
  /** Where the thing pressed lies, and its width in tiles. */
  cell: Cell;
  width: number;
  act: () => void;
}

function spotPressed(composer: Composer, { kinds }: Scene, pose: Pose, { point, button }: Press): string | undefined {
  if (button?.dataset.spot) return button.dataset.spot;
  const circles = circlesOf(composer, kinds);
  const gap = ({ place }: Circle) => distance(place, point);
  const figure = lowest(circles.filter((circle) => circle.chosen && gap(circle) < FIGURE_REACH), gap);
  if (figure || !sameCell(pose, cellUnder(point))) return figure?.spot;
  const near = lowest(circles.filter((circle) => gap(circle) < CIRCLE_REACH), gap);
  return near?.spot ?? partOf(kinds, pose, areaUnder(kinds, pose, point))?.area.spots[pose.rotation / 90];
}

function onHeldTile(composer: Composer, scene: Scene, press: Press): Meaning | null {
  const pose = heldPose(composer);
  if (!pose) return null;
  if (composer.stage === "aim") return sameCell(pose, cellUnder(press.point)) ? { cell: pose, width: 1, act: () => composer.turn() } : null;
  const spot = spotPressed(composer, scene, pose, press);
  return spot ? { cell: pose, width: CIRCLE, act: () => composer.toggleSpot(spot) } : null;
}

function onPlace(composer: Composer, { position }: Scene, { point, scale, button }: Press): Meaning | null {
  const under = cellUnder(point);
  const places = composer.cells.filter((cell) => !sameCell(cell, composer.cell));
  const isOtherButton = button !== null && !button.dataset.cell;
  const isBare = !isOtherButton && !sameCell(under, composer.cell) && !position.tiles.some((tile) => sameCell(tile, under));
  const gap = (cell: Cell) => distance(middleOf(cell), point) * scale;
  const cell = lowest(places.filter((place) => sameCell(place, under) || (isBare && gap(place) < PLACE_REACH)), gap);
  return cell ? { cell, width: 1, act: () => composer.pickCell(cell) } : null;
}

/** Null for a press that is not for the move. It goes by where the press fell, since browsers draw a tap to any button near it. */
export function meaningOf(composer: Composer, scene: Scene, press: Press): Meaning | null {
  return onAim(composer, scene, press) ?? onHeldTile(composer, scene, press) ?? onPlace(composer, scene, press);
}
