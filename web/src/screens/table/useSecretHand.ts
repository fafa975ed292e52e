// On a shared screen, a tile that came from the crown stays face down until its owner asks to see it.
import { useMemo, useState } from "preact/hooks";
import type { View } from "../../net/types";

/** More tiles are in hand or already laid this turn than the draws account for. */
function holdsCrownTile({ phase, hand, turn }: View): boolean {
  const drawn = phase === "draw" ? 0 : 1;
  return hand.length > 0 && hand.length + (turn?.laid ?? 0) > drawn && !turn?.extra;
}

export function useSecretHand(view: View, isShared: boolean): { view: View; reveal: (() => void) | null } {
  const [revealedTurn, setRevealedTurn] = useState("");
  const turn = `${view.turn?.seat} ${view.tiles.length - (view.turn?.laid ?? 0)}`;
  const isCovered = isShared && view.seat === view.you && holdsCrownTile(view) && revealedTurn !== turn;
  const covered = useMemo(() => ({ ...view, hand: [...view.hand.slice(0, -1), "?"], moves: [], aids: null }), [view]);
  return isCovered ? { view: covered, reveal: () => setRevealedTurn(turn) } : { view, reveal: null };
}
