import { useState } from "preact/hooks";
import { adoptPersonalLink } from "../net/personalLink";
import { useGame, type Game } from "../net/useGame";
import { LobbyScreen } from "./lobby/LobbyScreen";
import { useTurnChime } from "./online/useTurnAlert";
import { useLoaded, useWindowEvent } from "./page/hooks";
import { Placeholder } from "./page/Page";
import { TableScreen } from "./table/TableScreen";

function LobbyOrTable({ game }: { game: Game }) {
  useTurnChime(game);
  return game.view.phase === "waiting" ? <LobbyScreen game={game} /> : <TableScreen game={game} />;
}

function LiveGame({ id }: { id: string }) {
  const { game, problem } = useGame(id);
  return game ? <LobbyOrTable game={game} /> : <Placeholder problem={problem} />;
}

/** Takes the seats of a personal link, if this is one, and then follows the game. */
export function GameRoute({ id }: { id: string }) {
  // A link that is pasted over the same game's address does not load the page again.
  const [links, setLinks] = useState(1);
  useWindowEvent("hashchange", () => setLinks(links + 1));
  const { value, problem } = useLoaded(() => adoptPersonalLink(id).then(() => links), [links]);
  return value ? <LiveGame key={value} id={id} /> : <Placeholder problem={problem} />;
}
