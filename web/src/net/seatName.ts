import type { PlayerInfo } from "./types";

export function seatName({ players }: { players: Pick<PlayerInfo, "name">[] }, seat: number | null): string {
  return players[(seat ?? 0) - 1]?.name ?? "";
}
