// The dialogs behind the game's menu.
import { useState } from "preact/hooks";
import { colourOf } from "../../board/Landscape";
import { personalFragment } from "../../net/personalLink";
import { shelfEntry } from "../../net/shelf";
import { seatName } from "../../net/seatName";
import type { Action, Level } from "../../net/types";
import type { Game } from "../../net/useGame";
import { paths } from "../../router";
import { Button } from "../../ui/Button";
import { Dialog } from "../../ui/Dialog";
import { words } from "../../words";
import { Field, LevelSelect, Select } from "../page/controls";
import { isBot } from "../page/names";
import { ShareLink } from "./ShareLink";

export interface GameDialogProps {
  game: Game;
  onClose: () => void;
}

export function ShareDialog({ game: { id }, onClose }: GameDialogProps) {
  const [kind, setKind] = useState<"spectator" | "personal">("spectator");
  const tokens = Object.values(shelfEntry(id).tokens);
  const path = paths.game(id) + (kind === "personal" ? personalFragment(tokens) : "");
  return (
    <Dialog title={words.online.share} onClose={onClose}>
      {tokens.length > 0 && (
        <div class="form-pair">
          {(["spectator", "personal"] as const).map((each) => (
            <Button key={each} aria-pressed={each === kind} onClick={() => setKind(each)}>{words.online.links[each].name}</Button>
          ))}
        </div>
      )}
      <ShareLink key={kind} path={path} {...words.online.links[kind]} />
    </Dialog>
  );
}

function actAndClose({ game, onClose }: GameDialogProps, action: Action, seat?: number) {
  return () => {
    void game.act(action, seat);
    onClose();
  };
}

export function ResignDialog(props: GameDialogProps) {
  const { view } = props.game;
  // On a shared screen the turn may pass while the question is open.
  const [seat] = useState(view.you ?? undefined);
  return (
    <Dialog title={words.online.resignTitle(seatName(view, seat ?? null))} onClose={props.onClose}>
      <p>{words.online.resignWarning}</p>
      <div class="form-pair">
        <Button onClick={props.onClose}>{words.online.keepPlaying}</Button>
        <Button tone="danger" icon="flag" disabled={props.game.busy} onClick={actAndClose(props, { action: "resign" }, seat)}>{words.online.resign}</Button>
      </div>
    </Dialog>
  );
}

/** The seats that this screen may offer to a bot: in the lobby the open ones, and later those of people who are away, then its own. */
export function seatsForBots({ view, seats }: Game): number[] {
  const people = view.players.flatMap((player, index) => (isBot(player) || player.out ? [] : [{ ...player, seat: index + 1 }]));
  if (view.phase === "waiting") return people.filter(({ open }) => open).map(({ seat }) => seat);
  // With a clock, being away is the absent player's own loss.
  const away = view.clock ? [] : people.filter(({ seat, connected }) => !connected && !seats.includes(seat));
  const own = people.filter(({ seat }) => seats.includes(seat));
  return [...away, ...own].map(({ seat }) => seat);
}

export function BotDialog(props: GameDialogProps) {
  const choices = seatsForBots(props.game);
  const [chosen, setChosen] = useState(0);
  const [level, setLevel] = useState<Level>("medium");
  const seat = choices.includes(chosen) ? chosen : choices[0];
  const { view, busy } = props.game;
  const isLobby = view.phase === "waiting";
  const nameOf = (each: number) => (isLobby ? words.colours[colourOf(view, each)] : seatName(view, each));
  return (
    <Dialog title={isLobby ? words.lobby.seatBot : words.online.handToBot} onClose={props.onClose}>
      {!isLobby && <p class="muted">{words.online.handToBotAbout}</p>}
      {seat && (
        <>
          <div class="form-pair">
            <Field label={words.online.seat}>
              <Select value={seat} options={choices.map((each) => [each, nameOf(each)])} onChange={setChosen} />
            </Field>
            <Field label={words.online.level}>
              <LevelSelect value={level} onChange={setLevel} />
            </Field>
          </div>
          <Button tone="primary" icon="bot" disabled={busy} onClick={actAndClose(props, { action: "bot", seat, level }, seat)}>
            {words.online.handOver}
          </Button>
        </>
      )}
    </Dialog>
  );
}
