import { host } from "#host";
import { useRef, useState } from "preact/hooks";
import { api } from "../../net/api";
import { withRematches } from "../../net/rematch";
import { shelvedIds, unshelve } from "../../net/shelf";
import type { Summary } from "../../net/types";
import { paths } from "../../router";
import { Button, IconButton, LinkButton } from "../../ui/Button";
import { Picture } from "../../ui/Picture";
import { SeatBadge } from "../../ui/SeatBadge";
import { formatAgo, shortList, t } from "../../words";
import { Problem } from "../page/controls";
import { useLoaded, useTicks, useWindowEvent } from "../page/hooks";
import { setName } from "../page/names";
import { Removal } from "../page/Removal";
import { OpenLink } from "./OpenLink";
import { deadline, isMyTurn, status, withStanding } from "./standing";

const REFRESH_MS = 5000;
const SHOWN_AT_FIRST = 6;
const SECONDS_IN = [["day", 86_400], ["hour", 3600], ["minute", 60]] as const;

function age({ updated }: Summary): string {
  const seconds = Math.max(0, Date.now() / 1000 - updated);
  const [unit, length] = SECONDS_IN.find(([, each]) => seconds >= each) ?? SECONDS_IN[2];
  return seconds < length ? t("home.justNow") : formatAgo(Math.floor(seconds / length), unit);
}

/** A seat that is out shows why in place of its score, which no longer counts. */
function SeatLine({ player: { name, colour, open, out }, score }: { player: Summary["players"][number]; score: number | undefined }) {
  return (
    <span class="game-player">
      <SeatBadge colour={colour} />
      <span class={`one-line ${open ? "muted" : ""}`}>{open ? t("lobby.openSeat") : name}</span>
      {out ? <i class="small-print">{t(`home.out.${out}`)}</i> : <b>{score}</b>}
    </span>
  );
}

function GameCard({ game, onForget }: { game: Summary; onForget: () => void }) {
  const isOver = game.phase === "over";
  const times = [...deadline(game), age(game)];
  const tiles = [...(isOver ? [] : [t("home.tilesLeft", { count: game.tilesLeft })]), shortList(game.sets.map(setName))];
  return (
    <li class={`game-card panel ${isMyTurn(game) ? "game-card-mine" : ""}`}>
      <div class="game-thumb">
        <Picture src={api.thumbnailUrl(game.id, game.version)} alt="" loading="lazy" />
      </div>
      <a class="game-link" href={game.imported ? paths.review(game.id) : paths.game(game.id)}>
        <span class={`pill ${isMyTurn(game) ? "pill-strong" : ""}`}>{status(game)}</span>
        {game.players.map((player, index) => <SeatLine key={index} player={player} score={game.phase === "waiting" ? undefined : game.scores[index]} />)}
        <span class="small-print">
          {times.join(" · ")}
          <span class="game-tiles one-line">{tiles.join(" · ")}</span>
        </span>
      </a>
      <div class="game-actions">
        <IconButton tone="quiet" icon="trash" label={t("home.forget")} onClick={onForget} />
        {isOver && <LinkButton tone="quiet" class="button-square" icon="chart" href={paths.review(game.id)} aria-label={t("home.review")} title={t("home.review")} />}
      </div>
    </li>
  );
}

function Shelf({ title, games, onForget }: { title: string; games: Summary[]; onForget: (id: string) => void }) {
  const [all, setAll] = useState(false);
  if (games.length === 0) return null;
  const shown = all ? games : games.slice(0, SHOWN_AT_FIRST);
  return (
    <section class="home-shelf" aria-label={title}>
      <h2>{title}</h2>
      <ul class="plain-list game-cards">
        {shown.map((game) => <GameCard key={game.id} game={game} onForget={() => onForget(game.id)} />)}
      </ul>
      {shown.length < games.length && <Button onClick={() => setAll(true)}>{t("home.showAll", { count: games.length })}</Button>}
    </section>
  );
}

async function loadMyGames(): Promise<Summary[]> {
  const games = await withRematches(await api.summaries(shelvedIds()));
  return Promise.all(games.map(withStanding));
}

/** This browser's games, kept fresh: first those that wait for it, then the newest. */
export function useMyGames() {
  const [asked, setAsked] = useState(0);
  const reload = () => setAsked(asked + 1);
  useWindowEvent("focus", reload);
  const { value, problem } = useLoaded(loadMyGames, [useTicks(REFRESH_MS), asked]);
  // A failed refresh must not look like lost games.
  const known = useRef<Summary[]>([]);
  known.current = value ?? known.current;
  const games = [...known.current].sort((a, b) => Number(isMyTurn(b)) - Number(isMyTurn(a)) || b.updated - a.updated);
  return { games, problem, reload };
}

export function GameList({ games, problem, reload }: ReturnType<typeof useMyGames>) {
  const [doomed, setDoomed] = useState<string | null>(null);
  const forget = (id: string) => () => {
    unshelve(id);
    reload();
  };
  const isDone = ({ phase, imported }: Summary) => phase === "over" || imported;
  return (
    <>
      <Problem text={problem} />
      <OpenLink />
      <Shelf title={t("home.running")} games={games.filter((game) => !isDone(game))} onForget={setDoomed} />
      <Shelf title={t("home.finished")} games={games.filter(isDone)} onForget={setDoomed} />
      {doomed && (
        <Removal title={t("home.forgetTitle")} warning={host.hasServer ? t("home.forgetWarning") : t("device.forgetWarning")} onRemove={forget(doomed)} onClose={() => setDoomed(null)} />
      )}
    </>
  );
}
