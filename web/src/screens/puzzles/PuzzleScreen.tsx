// One puzzle, on the analysis board.
import { useLayoutEffect } from "preact/hooks";
import type { Ghost } from "../../board/Board";
import { TilePicture } from "../../board/TilePicture";
import { api } from "../../net/api";
import type { KindInfo, View } from "../../net/types";
import { loadPuzzle, TODAY, type Puzzle } from "../../practice/puzzles";
import { navigate, paths } from "../../router";
import { LinkButton } from "../../ui/Button";
import { describeTile, formatNumber, t } from "../../words";
import { AnalysisBoard } from "../analysis/AnalysisBoard";
import { useLoaded, useTitle } from "../page/hooks";
import { Placeholder } from "../page/Page";
import { onePerCell } from "../review/describe";
import { ReasonLight } from "../review/ReasonLight";
import { PuzzleCard, titleOf } from "./PuzzleCard";
import { useAttempt, type Attempt } from "./useAttempt";
import "./puzzles.css";

function ghostsOf({ answer, own }: Puzzle, { stage, tried, verdict, isOver }: Attempt, seat: number): Ghost[] {
  if (isOver) {
    const found: Ghost = { move: tried ?? answer, seat, tone: "good", label: t(tried ? "puzzles.label.yours" : "puzzles.label.answer") };
    return onePerCell([found, ...(own ? [{ move: own.move, seat, tone: "bad", label: t("puzzles.label.inGame") } as const] : [])]);
  }
  if (!tried) return [];
  const yours: Ghost = { move: tried, seat, tone: stage === "wrong" ? "bad" : undefined, label: t("puzzles.label.yours") };
  const reply = verdict?.refutation;
  return reply ? [yours, { move: reply.move, seat: reply.seat, label: t("puzzles.label.reply") }] : [yours];
}

/** What the reason in the column is about. Until the answer is known, nothing may point at it. */
function lightOf({ isOver, inGame, judged }: Attempt) {
  const told = isOver ? inGame : judged;
  const light = told?.reason?.light;
  if (!light || (light.move === "best" && !isOver)) return undefined;
  return { ...light, move: light.move === "best" ? told.best : told.move };
}

/** A small screen has them behind the button on the board. */
function TilesToCome({ position, kinds }: { position: View; kinds: KindInfo[] }) {
  const left = (kind: KindInfo) => position.aids?.remaining[kind.name] ?? 0;
  if (position.tilesLeft === 0) return null;
  return (
    <section class="puzzle-tiles remaining" tabIndex={0}>
      <h3>{t("table.tools.remaining")}</h3>
      <ul>
        {kinds.filter(left).map((kind) => <li key={kind.name}><TilePicture kind={kind} alt={describeTile(kind)} />{formatNumber(left(kind))}</li>)}
      </ul>
    </section>
  );
}

function Solver({ puzzle, position, kinds }: { puzzle: Puzzle; position: View; kinds: KindInfo[] }) {
  const attempt = useAttempt(puzzle);
  const title = titleOf(puzzle);
  const ghosts = ghostsOf(puzzle, attempt, position.seat ?? 0);
  const overlay = <ReasonLight study={{ light: lightOf(attempt), position, ghosts }} kinds={kinds} />;
  useTitle(title);
  return (
    <AnalysisBoard class="study-puzzle" {...{ title, position, kinds, ghosts, overlay }} onPlay={attempt.stage === "solving" ? attempt.play : undefined}>
      <PuzzleCard {...{ puzzle, position, attempt }} />
      <TilesToCome position={position} kinds={kinds} />
    </AnalysisBoard>
  );
}

async function load(id: string) {
  const puzzle = await loadPuzzle(id);
  if (id === TODAY) return { puzzle };
  const [position, kinds] = await Promise.all([api.line(puzzle.start), api.lineKinds(puzzle.start)]);
  return { puzzle, position, kinds };
}

export function PuzzleScreen({ id }: { id: string }) {
  const { value, problem } = useLoaded(() => load(id), [id]);
  // Today's gets its own address, which can be shared and still shows it tomorrow.
  useLayoutEffect(() => {
    if (value && id === TODAY) navigate(paths.puzzle(value.puzzle.id), { replace: true });
  }, [value]);
  if (value?.position) return <Solver {...value} />;
  return (
    <Placeholder problem={problem}>
      <LinkButton href={paths.puzzles}>{t("puzzles.all")}</LinkButton>
    </Placeholder>
  );
}
