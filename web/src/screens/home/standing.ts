// What a card in the list of games says about its game.
import { host } from "#host";
import { api } from "../../net/api";
import { seatName } from "../../net/seatName";
import { localSeats, shelfEntry } from "../../net/shelf";
import type { Summary } from "../../net/types";
import { language, named, t, timeLeft } from "../../words";
import { GUIDED_SET } from "../guide/lessons";
import { isBot } from "../page/names";

const completed = new Map<string, Promise<Summary>>();

/** A summary is stored with its game's last change, so one from an earlier release says less than the view can. */
export function withStanding(game: Summary): Promise<Summary> {
  if (game.asked || game.imported || game.tilesLeft === 0) return Promise.resolve(game);
  const key = `${game.id} ${game.version} ${language()}`;
  const complete = async () => {
    const { players, paused, held, proposal } = await api.view(game.id);
    return { ...game, players, paused, held, asked: proposal?.waitingFor ?? [] };
  };
  if (!completed.has(key)) completed.set(key, complete().catch(() => game));
  return completed.get(key) ?? Promise.resolve(game);
}

function isAsked({ id, asked = [] }: Summary): boolean {
  return localSeats(id).some((seat) => asked.includes(seat));
}

/** Whether the game waits for a move or an answer from this browser. */
export function isMyTurn(game: Summary): boolean {
  const { id, seat, players, imported, chance, paused } = game;
  const mover = players[(seat ?? 0) - 1];
  const decides = mover !== undefined && !isBot(mover) && !paused && localSeats(id).includes(seat ?? 0);
  return isAsked(game) || (decides && !imported && chance === "server");
}

export function status(game: Summary): string {
  const own = game.players.filter((_, index) => localSeats(game.id).includes(index + 1));
  const inGame = own.filter(({ out }) => !out);
  if (game.phase === "over") return t("home.won", named(game.winners.map((seat) => seatName(game, seat))));
  if (isAsked(game)) return t("online.yourAnswer");
  if (own.length === 0 && shelfEntry(game.id).lostSeat) return t("home.seatLost");
  if (game.phase === "waiting") return t("home.waitingForPlayers");
  if (game.imported) return t("home.imported");
  if (game.sets.includes(GUIDED_SET)) return t("guide.label");
  if (game.chance === "manual") return t("home.freeTitle");
  if (own[0]?.out && inGame.length === 0) return t(`home.youAreOut.${own[0].out}`);
  if (isMyTurn(game)) return t("online.yourTurn");
  if (inGame.some(({ standIn }) => standIn)) return t("home.botHasSeat");
  return game.paused || game.held ? t("home.paused") : t("home.turnOf", { name: seatName(game, game.seat) });
}

/** The deciding seat's time, if its clock runs. It is a little short after the server has been down. With no server, a closed game's clock stands still. */
export function deadline({ timeLeft: left, updated }: Summary): string[] {
  const elapsed = host.hasServer ? Date.now() - 1000 * updated : 0;
  return left ? [timeLeft(left - elapsed)] : [];
}
