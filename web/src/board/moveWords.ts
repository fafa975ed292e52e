// The move being made, in words.
import type { AreaType, Figure } from "../net/types";
import { words } from "../words";
import type { VerbWords } from "../words/decisions";
import { heldPose } from "./draftPress";
import type { Kinds } from "./geometry";
import { chosenPieces, isFarmer } from "./Landscape";
import type { Composer } from "./useComposer";

function chosenFigures(composer: Composer, kinds: Kinds): { figure: Figure; area: AreaType; spot: string }[] {
  const pose = heldPose(composer);
  if (!pose) return [];
  return composer.figures.flatMap((choice) => chosenPieces(kinds, pose, [choice], 0).map(({ part }) => ({ ...choice, area: part.area.type })));
}

export function placesFarmer(composer: Composer, kinds: Kinds): boolean {
  return chosenFigures(composer, kinds).some(({ figure, area }) => isFarmer(figure, area));
}

/** An unknown verb goes by its own name, so that any decision can be played. */
export function verbWords(verb: string): VerbWords {
  const name = words.table.symbol(verb);
  return { short: name, action: name, title: name, tip: "", confirm: name, ...words.decisions.verbs[verb] };
}

/** What the main button does. When that is to play the move, it names the move. */
export function advanceLabel(composer: Composer, kinds: Kinds): string {
  const { controls } = words.table;
  const [aim] = composer.aims;
  if (aim) return verbWords(aim.verb).confirm;
  if (!composer.isComplete) return controls.lay;
  if (composer.action) return verbWords(composer.action).action;
  const [first, second] = chosenFigures(composer, kinds);
  if (!first) return composer.options.length > 1 ? controls.noFigure : controls.layAlone;
  if (!second) return controls.withFigure(first.figure, first.area);
  return controls.withTwo([first, second].filter(({ area }) => area === "field").length);
}

/** For those who cannot see it. */
export function describeDraft(composer: Composer, kinds: Kinds): string {
  const { board } = words.table;
  const pose = heldPose(composer);
  if (!pose) return "";
  return [board.pose(pose), ...chosenFigures(composer, kinds).map(({ figure, area, spot }) => board.target(figure, area, spot))].join(". ");
}
