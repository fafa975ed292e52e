// The column beside a puzzle: the task, what became of the answer, and where to go next.
import { useState } from "preact/hooks";
import { colourOf } from "../../board/Landscape";
import { seatName } from "../../net/seatName";
import type { ReviewedMove, View } from "../../net/types";
import { puzzleAfter, type Puzzle } from "../../practice/puzzles";
import type { Shipped } from "../../practice/shipped";
import { navigate, paths } from "../../router";
import { Button, LinkButton } from "../../ui/Button";
import { Icon } from "../../ui/Icon";
import { SeatBadge } from "../../ui/SeatBadge";
import { t } from "../../words";
import { Problem } from "../page/controls";
import { useTask } from "../page/hooks";
import { describeReason } from "../review/describe";
import type { Attempt } from "./useAttempt";

interface CardProps {
  puzzle: Puzzle;
  position: View;
  attempt: Attempt;
}

/** The lead that every puzzle had to prove. Its own gap in points is too rough to promise. */
const CLEAR_POINTS = 2;

export function titleOf(puzzle: Puzzle): string {
  return t(puzzle.own ? "puzzles.ownTitle" : puzzle.isDaily ? "puzzles.daily" : "puzzles.one");
}

function Task({ puzzle: { shipped, own }, position, attempt }: CardProps) {
  const [isHinted, setHinted] = useState(false);
  return (
    <>
      <h2 class="puzzle-status">
        <SeatBadge colour={colourOf(position, position.seat)} />
        {t(own ? "puzzles.findBetter" : "puzzles.findBest", { name: seatName(position, position.seat) })}
      </h2>
      {shipped?.proof === "solver" && !isHinted && <p class="muted">{t("puzzles.playToWin")}</p>}
      {own && <p class="muted">{t("puzzles.ownTask", { number: own.number })}</p>}
      {shipped && isHinted && <p>{t(`puzzles.theme.${shipped.theme}.about`)}</p>}
      <div class="puzzle-buttons">
        {shipped && !isHinted && <Button icon="hint" onClick={() => setHinted(true)}>{t("puzzles.hint")}</Button>}
        <Button icon="eye" onClick={attempt.reveal}>{t("puzzles.reveal")}</Button>
      </div>
    </>
  );
}

function gapOf({ proof, gap }: Shipped): string {
  return proof === "solver" ? t("puzzles.gapChance", { gap }) : t("puzzles.gapPoints", { gap: CLEAR_POINTS });
}

function Fault({ judged, position }: { judged: ReviewedMove; position: View }) {
  const reason = describeReason(judged, position);
  const costsPoints = judged.loss >= 1 && !(judged.exact && judged.winLoss > 0);
  return (
    <p>
      {reason && <strong>{reason} </strong>}
      {costsPoints ? t("puzzles.costPoints", { points: Math.round(judged.loss) }) : t("puzzles.costChance", { chance: judged.winLoss })}
    </p>
  );
}

function Refutation({ puzzle: { shipped }, position, attempt: { judged, verdict } }: CardProps) {
  const reply = verdict?.refutation;
  return (
    <>
      {judged ? <Fault judged={judged} position={position} /> : shipped && <p>{gapOf(shipped)}</p>}
      {reply && <p class="puzzle-note puzzle-reply">{t("puzzles.reply", { ...reply, name: seatName(position, reply.seat) })}</p>}
    </>
  );
}

function Wrong({ puzzle, position, attempt }: CardProps) {
  const { stage, tried, verdict, problem } = attempt;
  const status = stage === "judging" ? "puzzles.judging" : tried === puzzle.own?.move ? "puzzles.sameAgain" : "puzzles.wrong";
  // A first answer counts only once it has been judged.
  const isWaiting = stage === "judging" && !problem;
  return (
    <>
      <h2 class="puzzle-status">{stage === "wrong" && <Icon name="close" />}{t(status)}</h2>
      {verdict && <Refutation {...{ puzzle, position, attempt }} />}
      {!verdict && !problem && stage === "wrong" && <p class="muted">{t("puzzles.refuting")}</p>}
      <Problem text={problem} />
      <div class="puzzle-buttons">
        <Button tone="primary" icon="rotate" disabled={isWaiting} onClick={attempt.retry}>{t("puzzles.retry")}</Button>
        <Button icon="eye" disabled={isWaiting} onClick={attempt.reveal}>{t("puzzles.reveal")}</Button>
      </div>
    </>
  );
}

function Solved({ puzzle, position, attempt }: CardProps) {
  const { shipped, own, answer } = puzzle;
  const { problem, run } = useTask();
  const next = async () => {
    const id = await puzzleAfter(puzzle);
    navigate(id ? paths.puzzle(id) : paths.puzzles);
  };
  const status = attempt.stage === "shown" ? "puzzles.shown" : attempt.tried === answer ? "puzzles.right" : "puzzles.asGood";
  return (
    <>
      <h2 class="puzzle-status"><Icon name={attempt.stage === "shown" ? "eye" : "check"} />{t(status)}</h2>
      {shipped && <p><span class="pill">{t(`puzzles.theme.${shipped.theme}.name`)}</span> {t(`puzzles.theme.${shipped.theme}.about`)}</p>}
      {shipped && <p class="muted">{gapOf(shipped)}</p>}
      {attempt.inGame && (
        <div class="puzzle-note">
          <h3>{t("puzzles.inGame")}</h3>
          <Fault judged={attempt.inGame} position={position} />
        </div>
      )}
      {attempt.isMissed && <p class="small-print">{t("puzzles.comesBack")}</p>}
      <Problem text={problem} />
      <div class="puzzle-buttons">
        <Button tone="primary" icon="next" onClick={() => run(next)}>{t("puzzles.next")}</Button>
        {own && <LinkButton icon="chart" href={paths.review(own.game.summary.id, own.index)}>{t("puzzles.toReview")}</LinkButton>}
      </div>
    </>
  );
}

export function PuzzleCard(props: CardProps) {
  const { puzzle, attempt } = props;
  return (
    <section class={`puzzle puzzle-${attempt.stage}`} data-puzzle={puzzle.id}>
      <header class="puzzle-head">
        <LinkButton tone="quiet" class="button-square" icon="back" href={paths.puzzles} aria-label={t("puzzles.all")} title={t("puzzles.all")} />
        <b class="one-line">{titleOf(puzzle)}</b>
        {puzzle.shipped && <span class="pill">{t(`puzzles.difficulty.${puzzle.shipped.difficulty}`)}</span>}
      </header>
      <div class="puzzle-body" aria-live="polite">
        {attempt.stage === "solving" ? <Task {...props} /> : attempt.isOver ? <Solved {...props} /> : <Wrong {...props} />}
      </div>
    </section>
  );
}
