import type { Ghost } from "../../board/Board";
import { cellKey, isAim, isPlacement, parseMove, type Cell } from "../../board/moves";
import { verbWords } from "../../board/moveWords";
import type { KindInfo, ReviewedMove } from "../../net/types";
import { figureOn, formatNumber, symbolName, t, tileAt } from "../../words";
import { wordReason } from "../../words/reasons";

function isAbbey(name: string, kinds: KindInfo[]): boolean {
  return kinds.some((kind) => kind.name === name && kind.pile === "abbey");
}

/** What a move does besides laying its tile, which the board shows. */
export function describeMove(text: string, kinds: KindInfo[]): string {
  const move = parseMove(text);
  if (move.type === "draw") return move.pile === "own" ? t("review.drawOwn") : isAbbey(move.pile, kinds) ? t("decisions.layAbbey") : t("review.drawLand");
  if (move.type === "choose") {
    const { confirm, title } = verbWords(move.verb);
    const parts = [move.figure && t(`table.figures.${move.figure}`), move.cell && tileAt(move.cell)];
    return [move.verb === "exchange" ? title : confirm, ...parts].filter(Boolean).join(". ");
  }
  if (move.type === "take") return t("review.take", { treasure: symbolName(move.treasure) });
  if (move.type === "discard") return t("table.controls.discard");
  if (move.type !== "place") return text;
  if (move.action) return verbWords(move.action).action;
  const areas = kinds.find(({ name }) => name === move.kind)?.areas ?? [];
  const figures = move.figures.map(({ figure, spot }) => {
    const type = areas.find(({ spots }) => spots[move.rotation / 90] === spot)?.type;
    return type ? figureOn(figure, type) : t(`table.figures.${figure}`);
  });
  return figures.join(", ") || t("review.noFigure");
}

export function describeReason({ reason }: Pick<ReviewedMove, "reason">, position: { players: { name: string }[] }): string | undefined {
  return reason ? wordReason(reason, position) : undefined;
}

export function isMistake({ grade }: ReviewedMove): boolean {
  return grade === "mistake" || grade === "blunder";
}

export function isFine({ grade }: ReviewedMove): boolean {
  return grade === "best" || grade === "good";
}

export function percent(share: number): string {
  return formatNumber(share, { style: "percent" });
}

export function signed(points: number): string {
  return (points <= -0.05 ? "−" : "+") + formatNumber(Math.abs(points), { minimumFractionDigits: 1, maximumFractionDigits: 1 });
}

export function describeCost(loss: number, chance: number): string {
  const [costsPoints, costsChance] = [loss >= 0.05, chance >= 0.005];
  if (costsPoints) return costsChance ? t("review.cost.both", { loss, chance }) : t("review.cost.points", { loss });
  return costsChance ? t("review.cost.chance", { chance }) : t("review.cost.nothing");
}

export function cellOf(text: string): Cell | undefined {
  const move = parseMove(text);
  return isPlacement(move) ? move : isAim(move) ? move.cell : undefined;
}

/** Ghosts on one cell would hide each other. The first stays, and its label names the others too. */
export function onePerCell<T extends Pick<Ghost, "move" | "label">>(ghosts: T[]): T[] {
  const placeOf = ({ move }: T) => {
    const cell = cellOf(move);
    return cell ? cellKey(cell) : move;
  };
  return ghosts.flatMap((ghost) => {
    const [first, ...others] = ghosts.filter((other) => placeOf(other) === placeOf(ghost));
    if (ghost !== first) return [];
    return others.length > 0 ? { ...ghost, label: `${ghost.label} (${others.map(({ label }) => label).join(", ")})` } : ghost;
  });
}
