// The bar of tools: tiles left, log, undo, hint, aids, help and the menu.
import { useRef, useState } from "preact/hooks";
import { useKeys } from "../../board/keys";
import type { Composer } from "../../board/useComposer";
import { api } from "../../net/api";
import { messageOf } from "../../net/http";
import type { View } from "../../net/types";
import type { Game } from "../../net/useGame";
import { Button, IconButton } from "../../ui/Button";
import { Dialog } from "../../ui/Dialog";
import { words } from "../../words";
import { HowToPlay } from "../help/HowToPlay";
import { GameMenu } from "../online";
import { AidsDialog, RemainingDialog, type Settings } from "./Aids";

interface ToolsProps {
  game: Game;
  view: View;
  composer: Composer;
  settings: Settings;
  hasAids: boolean;
  isLogOpen: boolean;
  onToggleLog: () => void;
}

/** Asks the bot, and sets its move up for the player to confirm or change. */
function HintButton({ game, view, composer }: ToolsProps) {
  const { tools } = words.table;
  const [isAsking, setAsking] = useState(false);
  const [problem, setProblem] = useState("");
  const latest = useRef({ composer, version: view.version });
  latest.current = { composer, version: view.version };
  const canAsk = view.moves.length > 0 && !isAsking;
  const ask = async () => {
    if (!canAsk) return;
    setAsking(true);
    try {
      const [best] = await api.hint(game.id, game.token);
      if (best && latest.current.version === view.version) latest.current.composer.propose(best.move);
    } catch (error) {
      if (latest.current.version === view.version) setProblem(messageOf(error));
    }
    setAsking(false);
  };
  useKeys({ h: () => void ask() });
  return (
    <>
      <IconButton tone="quiet" icon="hint" label={tools.hint} disabled={!canAsk} aria-busy={isAsking} onClick={() => void ask()} />
      {problem && <Dialog title={tools.hint} onClose={() => setProblem("")}><p>{problem}</p></Dialog>}
    </>
  );
}

export function Tools(props: ToolsProps) {
  const { game, view, settings, hasAids, isLogOpen, onToggleLog } = props;
  const { tools, news } = words.table;
  const [open, setOpen] = useState<"remaining" | "aids" | "help" | null>(null);
  const close = () => setOpen(null);
  const canUndo = game.view.undo !== null && !game.busy;
  const undo = () => canUndo && void game.act({ action: "undo", version: game.view.version });
  useKeys({ u: undo, "?": () => setOpen("aids") });
  return (
    <nav class="tools panel" aria-label={tools.label}>
      <Button tone="quiet" icon="stack" class="tiles-left" disabled={!view.aids} title={tools.remaining} onClick={() => setOpen("remaining")}>
        <b>{view.tilesLeft}</b> <span>{tools.left(view.tilesLeft)}</span>
      </Button>
      <IconButton tone="quiet" icon="log" label={news.title} aria-expanded={isLogOpen} onClick={onToggleLog} />
      {game.seats.length > 0 && <IconButton tone="quiet" icon="undo" label={tools.undo[game.view.undo ?? "now"]} disabled={!canUndo} onClick={undo} />}
      {game.seats.length > 0 && view.hints && <HintButton {...props} />}
      <IconButton tone="quiet" icon="eye" label={tools.aids} onClick={() => setOpen("aids")} />
      <IconButton tone="quiet" icon="help" label={tools.help} onClick={() => setOpen("help")} />
      <GameMenu game={game} />
      {open === "remaining" && view.aids && <RemainingDialog kinds={game.kinds} remaining={view.aids.remaining} onClose={close} />}
      {open === "aids" && <AidsDialog settings={settings} hasAids={hasAids} onClose={close} />}
      {open === "help" && <HowToPlay game={game} onClose={close} />}
    </nav>
  );
}
