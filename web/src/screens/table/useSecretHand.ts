// On a shared screen, a tile that came from the crown stays face down until its owner asks to see it.
import { useLayoutEffect, useMemo, useState } from "preact/hooks";
import type { View } from "../../net/types";

export function useSecretHand(view: View, isShared: boolean): { view: View; reveal: (() => void) | null } {
  const [revealedTurn, setRevealedTurn] = useState("");
  const turn = `${view.turn?.seat} ${view.tiles.length - (view.turn?.laid ?? 0)}`;
  // After an undo the same turn comes again, and the others may be looking by then.
  useLayoutEffect(() => setRevealedTurn(""), [turn]);
  const isCovered = isShared && view.seat === view.you && view.turn?.crowned && revealedTurn !== turn;
  const covered = useMemo(() => ({ ...view, hand: [...view.hand.slice(0, -1), "?"], moves: [] }), [view]);
  return isCovered ? { view: covered, reveal: () => setRevealedTurn(turn) } : { view, reveal: null };
}
