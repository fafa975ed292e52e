import { api } from "./api";
import { hasOtherScreens } from "./rights";
import type { View } from "./types";

/** A clock of minutes charges for every moment, so nothing is shown at leisure. */
export function isHurried({ clock }: View): boolean {
  return clock !== null && !clock.perMove;
}

/** The table just after this screen's last tile, if others have played since. */
export async function replayStart(view: View, seats: number[], token: string | undefined): Promise<View | null> {
  if (!hasOtherScreens(view) || isHurried(view) || view.phase === "over") return null;
  const ownEnd = view.log.findLastIndex(({ seat, tile, standIn }) => tile !== null && seats.includes(seat) && !standIn) + 1;
  const at = view.log.findIndex(({ tile }, index) => index >= ownEnd && tile !== null);
  return at < 0 ? null : api.viewAt(view.id, at, token).then((then) => ({ ...then, moves: [] }), () => null);
}
