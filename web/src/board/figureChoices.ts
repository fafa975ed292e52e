// Choosing figures among the legal moves of one tile at one cell and rotation.
import type { Figure } from "../net/types";
import { cellKey, distinct, FIGURES, type Aim, type FigureChoice, type Placement } from "./moves";

const CLOCKWISE = "NNW N NNE ENE E ESE SSE S SSW WSW W WNW C inner inner2".split(" ");

/** An area that takes a figure, with the figure that a click would put there, or that is there. */
export interface Target extends FigureChoice {
  chosen: boolean;
}

/** The legal move with exactly these figures, in any order. */
export function moveWith(options: Placement[], figures: FigureChoice[], action: string | null = null): Placement | undefined {
  return options.find(
    (move) =>
      move.action === action &&
      move.figures.length === figures.length &&
      figures.every((a) => move.figures.some((b) => a.spot === b.spot && a.figure === b.figure)),
  );
}

function figuresAt(options: Placement[], spot: string): Figure[] {
  return FIGURES.filter((figure) => moveWith(options, [{ figure, spot }]));
}

function preferring(preferred: Figure, figures: Figure[]): Figure[] {
  return figures.includes(preferred) ? distinct([preferred, ...figures]) : figures;
}

function spotsOf(options: Placement[]): string[] {
  return CLOCKWISE.filter((spot) => options.some(({ figures }) => figures.some((choice) => choice.spot === spot)));
}

/** The figures between which some area leaves a choice. */
export function rivalFigures(options: Placement[]): Figure[] {
  const contested = spotsOf(options).map((spot) => figuresAt(options, spot)).filter((figures) => figures.length > 1);
  return FIGURES.filter((figure) => contested.flat().includes(figure));
}

/**
 * The figures after a click on `spot`. A figure already there goes home. A new one joins the one
 * chosen last where two may stand, and otherwise takes its place.
 */
export function afterClick(options: Placement[], chosen: FigureChoice[], spot: string, preferred: Figure): FigureChoice[] {
  if (chosen.some((choice) => choice.spot === spot)) return chosen.filter((choice) => choice.spot !== spot);
  const singles = preferring(preferred, figuresAt(options, spot)).map((figure) => [{ figure, spot }]);
  const pairs = singles.map((single) => [...chosen.slice(-1), ...single]);
  return [...pairs, ...singles].find((figures) => moveWith(options, figures)) ?? chosen;
}

/** The figures with the one chosen last exchanged for `figure`, where that is legal. */
export function afterExchange(options: Placement[], chosen: FigureChoice[], figure: Figure): FigureChoice[] {
  const exchanged = chosen.map((choice) => (choice === chosen.at(-1) ? { ...choice, figure } : choice));
  return moveWith(options, exchanged) ? exchanged : chosen;
}

export function targetsOf(options: Placement[], chosen: FigureChoice[], preferred: Figure): Target[] {
  return spotsOf(options).flatMap((spot) => {
    const standing = chosen.find((choice) => choice.spot === spot);
    const shown = standing ?? afterClick(options, chosen, spot, preferred).find((choice) => choice.spot === spot);
    return shown ? [{ ...shown, chosen: standing !== undefined }] : [];
  });
}

/** One choice for each place on the landscape: that with the preferred figure, where there is one. */
export function aimsFor(aims: Aim[], preferred: Figure): Aim[] {
  const byPlace = new Map<string, Aim>();
  for (const aim of aims) {
    const place = `${cellKey(aim.cell)} ${aim.spot}`;
    if (!byPlace.has(place) || aim.figure === preferred) byPlace.set(place, aim);
  }
  return [...byPlace.values()].sort((a, b) => a.cell.y - b.cell.y || a.cell.x - b.cell.x);
}
