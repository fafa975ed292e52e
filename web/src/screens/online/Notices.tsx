import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { adoptRematch } from "../../net/rematch";
import { seatName } from "../../net/seatName";
import { isShelvedForGood } from "../../net/shelf";
import type { Proposal } from "../../net/types";
import type { Game } from "../../net/useGame";
import { Button, IconButton } from "../../ui/Button";
import { Icon, type IconName } from "../../ui/Icon";
import { words } from "../../words";
import { useLoaded } from "../page/hooks";
import { isBot } from "../page/names";
import { useTurnTitle } from "./useTurnAlert";
import "./online.css";

const PROPOSAL_ICONS = { pause: "pause", takeback: "undo", bot: "bot" } as const;

function Notice({ icon, text, children }: { icon: IconName; text: string; children?: ComponentChildren }) {
  return (
    <div class="notice panel">
      <p>
        <Icon name={icon} />
        {text}
      </p>
      {children && <div class="row">{children}</div>}
    </div>
  );
}

function ProposalNotice({ game, proposal }: { game: Game; proposal: Proposal }) {
  const name = (seat: number | null) => seatName(game.view, seat);
  const asked = proposal.waitingFor.find((seat) => game.seats.includes(seat));
  const answer = (action: "accept" | "decline", seat: number) => () => void game.act({ action }, seat);
  const request = words.online.asks[proposal.kind](name(proposal.by), name(proposal.seat));
  const waiting = words.online.waitingFor(proposal.waitingFor.map(name));
  const icon = PROPOSAL_ICONS[proposal.kind];
  if (asked) {
    return (
      <Notice icon={icon} text={request}>
        <Button tone="primary" onClick={answer("accept", asked)}>{words.online.accept}</Button>
        <Button onClick={answer("decline", asked)}>{words.online.decline}</Button>
      </Notice>
    );
  }
  if (!game.seats.includes(proposal.by)) return <Notice icon={icon} text={`${request} ${waiting}`} />;
  return (
    <Notice icon={icon} text={waiting}>
      <Button onClick={answer("decline", proposal.by)}>{words.online.withdraw}</Button>
    </Notice>
  );
}

/** What the table has to say beside the game itself. It also keeps the tab's title. */
export function Notices({ game }: { game: Game }) {
  const { view, seats } = game;
  const [isWarned, setWarned] = useState(false);
  useTurnTitle(game);
  // So that the home page lists the rematch even if this player does not go there now.
  useLoaded(async () => view.rematch && game.token && adoptRematch(game.id), [view.rematch]);
  const handedOver = view.phase === "over" ? undefined : seats.find((seat) => isBot(view.players[seat - 1] ?? { kind: "" }));
  return (
    <div class="notices" aria-live="polite">
      {game.connection === "reconnecting" && <Notice icon="rotate" text={words.online.reconnecting} />}
      {game.problem && (
        <Notice icon="flag" text={game.problem}>
          <IconButton icon="close" tone="quiet" label={words.online.dismiss} onClick={game.dismissProblem} />
        </Notice>
      )}
      {seats.length > 0 && !isShelvedForGood(game.id) && !isWarned && (
        <Notice icon="flag" text={words.online.seatInAddress}>
          <IconButton icon="close" tone="quiet" label={words.online.dismiss} onClick={() => setWarned(true)} />
        </Notice>
      )}
      {view.proposal && <ProposalNotice game={game} proposal={view.proposal} />}
      {view.paused && (
        <Notice icon="pause" text={words.online.paused}>
          {seats.some((seat) => !view.players[seat - 1]?.out) && (
            <Button tone="primary" icon="play" onClick={() => void game.act({ action: "resume" })}>{words.online.resume}</Button>
          )}
        </Notice>
      )}
      {handedOver && (
        <Notice icon="bot" text={words.online.botHasSeat}>
          <Button onClick={() => void game.act({ action: "reclaim" }, handedOver)}>{words.online.reclaim}</Button>
        </Notice>
      )}
    </div>
  );
}
