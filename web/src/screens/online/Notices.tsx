import { host } from "#host";
import { useRef, useState } from "preact/hooks";
import { adoptRematch } from "../../net/rematch";
import { mayDo } from "../../net/rights";
import { seatName } from "../../net/seatName";
import { shelfEntry } from "../../net/shelf";
import type { Game } from "../../net/useGame";
import { Button } from "../../ui/Button";
import { named, t } from "../../words";
import { useLoaded } from "../page/hooks";
import { Notice } from "./Notice";
import { LastOutcome, OpenQuestion } from "./Questions";
import { KeyNotices } from "./SeatKeys";
import { TalkNotice } from "./Talk";
import { useTurnTitle } from "./useTurnAlert";

/** Why nothing moves, and what this screen can do about it. */
function Standstill({ game }: { game: Game }) {
  const { view, seats } = game;
  const awaited = view.awaited.filter((seat) => !seats.includes(seat)).map((seat) => seatName(view, seat));
  const handedOver = seats.find((seat) => view.players[seat - 1]?.standIn && !view.players[seat - 1]?.out);
  const [isWaitRead, setWaitRead] = useState(false);
  if (view.phase === "over") return null;
  return (
    <>
      {view.paused && (
        <Notice icon="pause" text={t("online.paused")}>
          {mayDo(view, "resume") && <Button tone="primary" icon="play" onClick={() => void game.act({ action: "resume" })}>{t("online.resume")}</Button>}
        </Notice>
      )}
      {!view.paused && awaited.length > 0 && !isWaitRead && <Notice icon="clock" text={t("online.clocksWait", named(awaited))} onDismiss={() => setWaitRead(true)} />}
      {handedOver && (
        <Notice icon="bot" text={t("online.botHasSeat")}>
          <Button onClick={() => void game.act({ action: "reclaim" }, handedOver)}>{t("online.reclaim")}</Button>
        </Notice>
      )}
      {view.held && <Notice icon="pause" text={t("online.held")} />}
    </>
  );
}

/** A hint that is taken at another screen shows until its move is made. The log then has it. */
function HintNotice({ game: { view, seats } }: { game: Game }) {
  const taken = view.players[(view.seat ?? 0) - 1]?.hints ?? 0;
  const turn = useRef({ entries: -1, taken }).current;
  if (turn.entries !== view.log.length) Object.assign(turn, { entries: view.log.length, taken });
  if (taken <= turn.taken || seats.includes(view.seat ?? 0)) return null;
  return <Notice icon="hint" text={t("marks.tookHint", { name: seatName(view, view.seat) })} />;
}

function StorageNotice() {
  const losesGames = useLoaded(async () => host.losesGames?.(), []).value;
  const [isRead, setRead] = useState(false);
  return losesGames && !isRead ? <Notice icon="flag" text={t("device.safety.page")} onDismiss={() => setRead(true)} /> : null;
}

/** What the table has to say beside the game itself. It also keeps the tab's title. */
export function Notices({ game }: { game: Game }) {
  useTurnTitle(game);
  // So that the home page lists the rematch even if this player does not go there now, but not after it has been removed.
  const { rematch } = game.view;
  useLoaded(async () => rematch && rematch !== shelfEntry(game.id).rematch && game.token && adoptRematch(game.id), [rematch]);
  return (
    <div class="notices" aria-live="polite">
      {game.connection === "reconnecting" && <Notice icon="rotate" text={t("online.reconnecting")} />}
      {game.isQueued && <Notice icon="clock" text={t("online.queued")} />}
      {game.problem && <Notice icon="flag" text={game.problem} onDismiss={game.dismissProblem} />}
      <OpenQuestion game={game} />
      <LastOutcome game={game} />
      <Standstill game={game} />
      <HintNotice game={game} />
      <TalkNotice game={game} />
      <StorageNotice />
      <KeyNotices game={game} />
    </div>
  );
}
