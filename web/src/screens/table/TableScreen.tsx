// The game screen: the board, with the panels floating over it.
import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { Board, type Ghost, type Highlight } from "../../board/Board";
import { byName } from "../../board/geometry";
import { useComposer, type Composer } from "../../board/useComposer";
import type { View } from "../../net/types";
import type { Game } from "../../net/useGame";
import { words } from "../../words";
import { Analysis } from "../free/Analysis";
import { Notices } from "../online";
import { useSettings } from "./Aids";
import { Dock } from "./Dock";
import { FinalCount, useFinalCount } from "./FinalCount";
import { useNews } from "./news";
import { Players, TreasureStacks } from "./Players";
import { Result } from "./Result";
import { Announcements, ScoreLog } from "./ScoreLog";
import { ScoreTrack } from "./ScoreTrack";
import { Tools } from "./Tools";
import { usePacedView } from "./usePacedView";
import { useSecretHand } from "./useSecretHand";
import "./table.css";
import "./compact.css";

/** table.css puts the panels beside the board from this size up. */
const hasSideColumn = () => matchMedia("(min-width: 900px) and (min-height: 540px)").matches;

type Ranked = Pick<Ghost, "move" | "label">;

function ghostsOf(moves: Ranked[], seat: number): Ghost[] {
  return moves.map(({ move, label }) => ({ move, seat, label, tone: label === "1" ? "good" : "plain" }));
}

/** A move that is undone before it is shown brings the same legal moves back, so its draft would stay sent. */
function useTableComposer(game: Game, view: View): Composer {
  const composer = useComposer(view.paused ? [] : view.moves, game.play);
  const composedAt = useRef(view.version);
  if (composer.stage !== "sent") composedAt.current = view.version;
  const isStale = !game.busy && composedAt.current !== view.version;
  useLayoutEffect(() => {
    if (isStale) composer.restart();
  }, [isStale]);
  return composer;
}

export function TableScreen({ game }: { game: Game }) {
  const { view, reveal } = useSecretHand(usePacedView(game), game.seats.length > 1);
  const kinds = useMemo(() => byName(game.kinds), [game.kinds]);
  const composer = useTableComposer(game, view);
  const count = useFinalCount(view);
  const bulletins = useNews({ position: view, kinds });
  const settings = useSettings();
  const stage = useRef<HTMLDivElement>(null);
  const [lit, setLit] = useState<Highlight | null>(null);
  const [rated, setRated] = useState<Ranked[]>([]);
  const [logChoice, setLogChoice] = useState<boolean | null>(null);
  useLayoutEffect(() => setLit(null), [view.log.length]);

  const isOver = view.phase === "over";
  const hasAids = game.view.aids !== null || isOver;
  const isLogOpen = logChoice ?? (hasSideColumn() && !count.isDone);
  const toggleLog = () => {
    setLogChoice(!isLogOpen);
    setLit(null);
  };
  return (
    <main class={`table ${count.isDone ? "table-finished" : ""}`} data-phase={view.phase} data-entries={view.log.length}>
      <h1 class="visually-hidden">{words.common.appName}</h1>
      <Board
        position={view}
        kinds={game.kinds}
        composer={composer}
        ghosts={composer.cell ? [] : ghostsOf(rated, view.seat ?? 0)}
        highlight={lit ?? count.current?.[0]}
        awards={count.current?.filter(({ tiles }) => tiles.length > 0)}
        holes={settings.holes.checked && !isOver ? view.aids?.holes : undefined}
        fields={settings.fields.checked && hasAids}
        viewer={view.you}
        frame={stage}
      />
      {!count.isDone && (
        <section class="dock panel" aria-label={words.table.turn.label}>
          {count.current ? (
            <FinalCount view={view} count={count} events={count.current} />
          ) : (
            <Dock game={game} view={view} composer={composer} tips={settings.tips.checked} reveal={reveal} />
          )}
        </section>
      )}
      <Tools {...{ game, view, composer, settings, hasAids, isLogOpen }} onToggleLog={toggleLog} />
      <ScoreTrack players={view.players} scores={count.scores} />
      <div class="side">
        {count.isDone && <Result game={game} view={view} count={count} />}
        {!count.isDone && <Players {...{ game, view, kinds }} scores={count.scores} forecast={settings.forecast.checked && !isOver ? view.final : null} />}
        {!isOver && <TreasureStacks stacks={view.stacks} />}
        {!isOver && view.chance === "manual" && <div class="analysis-slot"><Analysis game={{ ...game, view }} onShow={setRated} /></div>}
        {isLogOpen && <ScoreLog position={view} counted={count.counted} onLight={setLit} />}
      </div>
      <div ref={stage} class="stage">
        <Notices game={game} />
        <Announcements bulletins={bulletins} position={view} isLogOpen={isLogOpen} />
      </div>
    </main>
  );
}
