// The game screen: the board, with the panels floating over it.
import type { ComponentChildren } from "preact";
import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { Turnable } from "../../board/bearing";
import { Board, type Ghost, type Highlight } from "../../board/Board";
import { byName } from "../../board/geometry";
import { useComposer, type Composer } from "../../board/useComposer";
import type { View } from "../../net/types";
import type { Game } from "../../net/useGame";
import { APP_NAME, t } from "../../words";
import { Analysis } from "../free/Analysis";
import { Notices } from "../online";
import { useSettings } from "./Aids";
import { Dock } from "./Dock";
import { FinalCount, useFinalCount } from "./FinalCount";
import { TreasureStacks } from "./Players";
import { Result } from "./Result";
import { Announcements, ScoreLog } from "./ScoreLog";
import { ScoreTrack } from "./ScoreTrack";
import { Standings } from "./Standings";
import { Tools } from "./Tools";
import { useHint } from "./useHint";
import { usePacedView } from "./usePacedView";
import { useRuleNote } from "./useRuleNote";
import { useSecretHand } from "./useSecretHand";
import { useSounds } from "./useSounds";
import { useUndone } from "./useUndone";
import "./table.css";
import "./compact.css";

/** table.css puts the panels beside the board from this size up. */
const hasSideColumn = () => matchMedia("(min-width: 900px) and (min-height: 540px)").matches;

type Ranked = Pick<Ghost, "move" | "label">;

function ghostsOf(moves: Ranked[], seat: number): Ghost[] {
  return moves.map(({ move, label }) => ({ move, seat, label, tone: label?.startsWith("1") ? "good" : "plain" }));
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

/** What the guided game adds to the table. */
export interface Guide {
  card: (composer: Composer) => ComponentChildren;
  showsFields: boolean;
  /** Where to go from the result. */
  onward: ComponentChildren;
}

interface TableProps {
  game: Game;
  guide?: Guide;
}

function Table({ game, guide }: TableProps) {
  const { view, reveal } = useSecretHand(usePacedView(game), game.seats.length > 1);
  const kinds = useMemo(() => byName(game.kinds), [game.kinds]);
  const composer = useTableComposer(game, view);
  const count = useFinalCount(view);
  const settings = useSettings();
  const hint = useHint(game.id, game.token, view, composer);
  const lastUndone = useUndone(game);
  const undone = composer.cell ? null : lastUndone;
  const ruleNote = useRuleNote({ position: view, kinds }, composer, settings.tips.checked && !hint.reason && !undone && view.draws.length === 0);
  useSounds(view);
  const frame = useRef<HTMLDivElement>(null);
  const [lit, setLit] = useState<Highlight | null>(null);
  const [rated, setRated] = useState<Ranked[]>([]);
  const [logChoice, setLogChoice] = useState<boolean | null>(null);
  useLayoutEffect(() => setLit(null), [view.log.length]);

  const isOver = view.phase === "over";
  const hasAids = !guide && (game.view.aids !== null || isOver);
  const isLogOpen = logChoice ?? (hasSideColumn() && !count.isDone);
  const toggleLog = () => {
    setLogChoice(!isLogOpen);
    setLit(null);
  };
  return (
    <main class={`table ${count.isDone ? "table-finished" : guide ? "table-guided" : ""}`} data-phase={view.phase} data-entries={view.log.length}>
      <h1 class="visually-hidden">{APP_NAME}</h1>
      <Board
        position={view}
        kinds={game.kinds}
        composer={composer}
        ghosts={composer.cell ? [] : rated.length > 0 ? ghostsOf(rated, view.seat ?? 0) : undone?.ghosts}
        highlight={lit ?? count.current?.[0]}
        awards={count.current?.filter(({ tiles }) => tiles.length > 0)}
        holes={settings.holes.checked && !isOver ? view.aids?.holes : undefined}
        fields={guide ? guide.showsFields : settings.fields.checked && hasAids}
        viewer={view.you}
        frame={frame}
      />
      {!count.isDone && (
        <section class="dock panel" aria-label={t("table.turn.label")}>
          {count.current ? (
            <FinalCount view={view} count={count} events={count.current} />
          ) : (
            <Dock {...{ game, view, composer, undone, reveal }} tips={settings.tips.checked} remark={hint.reason ?? ruleNote} />
          )}
        </section>
      )}
      <Tools {...{ game, view, hint, settings, hasAids, isLogOpen }} redo={lastUndone?.redo ?? null} onToggleLog={toggleLog} />
      <ScoreTrack players={view.players} scores={count.scores} />
      <div class="side">
        {count.isDone && <Result game={game} view={view} count={count} onward={guide?.onward} />}
        {!count.isDone && <Standings {...{ game, view, kinds }} scores={count.scores} forecast={settings.forecast.checked && !isOver ? view.final : null} />}
        {!isOver && <TreasureStacks stacks={view.stacks} />}
        {!isOver && view.chance === "manual" && <div class="analysis-slot"><Analysis game={{ ...game, view }} onShow={setRated} /></div>}
        {isLogOpen && <ScoreLog position={view} counted={count.counted} onLight={setLit} />}
      </div>
      <div class="stage">
        {!count.isDone && guide?.card(composer)}
        <div ref={frame} class="frame">
          <Notices game={game} />
          <Announcements position={view} kinds={kinds} isLogOpen={isLogOpen} />
        </div>
      </div>
    </main>
  );
}

export function TableScreen(props: TableProps) {
  // A free board follows a real table, which does not turn by itself.
  return <Turnable byHandOnly={props.game.view.chance === "manual"}><Table {...props} /></Turnable>;
}
