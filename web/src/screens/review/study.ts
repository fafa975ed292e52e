// One decision under study: what is shown of it, and the player's own attempt.
import { useState } from "preact/hooks";
import type { Ghost } from "../../board/Board";
import { api } from "../../net/api";
import { messageOf } from "../../net/http";
import type { RatedMove, ReviewedMove } from "../../net/types";
import { words } from "../../words";
import type { Candidate } from "./Candidates";
import { isMistake, onePerCell } from "./describe";

export type Verdict = keyof typeof words.review.verdicts;

interface Progress {
  at: number;
  stage: "looking" | "trying" | "judging";
  attempt?: RatedMove & { verdict: Verdict };
  picked?: string;
  problem?: string;
}

const CANDIDATES = 3;
/** Differences within these are the search's noise. */
const NOISE = { win: 0.015, margin: 0.6 };

/** Where the winning chance is the same, as in a decided game, the points tell moves apart. */
function beats(a: RatedMove, b: RatedMove): boolean {
  return Math.abs(a.win - b.win) > NOISE.win ? a.win > b.win : a.margin - b.margin > NOISE.margin;
}

/** `rated` is one analysis of all the moves, best first. */
export function verdictOn(tried: RatedMove, rated: RatedMove[], judged: Pick<ReviewedMove, "move" | "best">): Verdict {
  const played = rated.find(({ move }) => move === judged.move);
  if (tried.move === judged.best) return "best";
  if (tried === played) return "same";
  if (played && !beats(tried, played)) return "worse";
  return beats(rated[0] ?? tried, tried) ? "better" : "best";
}

function candidatesOf({ top, move, win, margin }: ReviewedMove): Candidate[] {
  const best = top.slice(0, CANDIDATES).map((rated, index) => ({ ...rated, label: index === 0 ? words.review.best : String(index + 1) }));
  const played = { move, win, margin, label: words.review.played };
  return best.some((rated) => rated.move === move) ? best.map((rated) => (rated.move === move ? played : rated)) : [...best, played];
}

export type Study = ReturnType<typeof useStudy>;

export function useStudy(id: string, at: number, judged: ReviewedMove | undefined, hidesAnswers: boolean) {
  const [answered, setAnswered] = useState<number[]>([]);
  const [stored, setStored] = useState<Progress>({ at, stage: "looking" });
  const progress: Progress = stored.at === at ? stored : { at, stage: "looking" };
  const enter = (stage: Progress["stage"], more?: Partial<Progress>) => setStored({ at, stage, ...more });
  const markAnswered = () => setAnswered((others) => [...others, at]);
  const isHidden = judged !== undefined && hidesAnswers && isMistake(judged) && !answered.includes(at);

  const judge = async (move: string): Promise<Partial<Progress>> => {
    const rated = await api.analysisAt(id, at, move);
    const tried = rated.find((each) => each.move === move);
    if (!tried || !judged) return {};
    const verdict = verdictOn(tried, rated, judged);
    if (verdict === "best") markAnswered();
    return { attempt: { ...tried, verdict }, picked: move };
  };
  return {
    ...progress,
    isHidden,
    rows: judged && !isHidden ? candidatesOf(judged) : [],
    pick: (picked: string) => setStored({ ...progress, picked }),
    begin: () => enter("trying"),
    cancel: () => enter("looking"),
    reveal: () => {
      markAnswered();
      enter("looking");
    },
    submit: async (move: string) => {
      enter("judging");
      const outcome = await judge(move).catch((error: unknown) => ({ problem: messageOf(error) }));
      // The player may have gone on to another move meanwhile.
      setStored((now) => (now.at === at ? { at, stage: "looking", ...outcome } : now));
      return true;
    },
  };
}

/** One ghost a cell: the picked move's, or else the attempt, the best, the played, the rest. */
export function ghostsOf({ rows, attempt, picked, stage }: Study, played: string, seat: number, judged?: ReviewedMove): Ghost[] {
  if (stage !== "looking") return [];
  const isFine = !judged || judged.grade === "best" || judged.grade === "good";
  const listed = rows.map(({ move, label }): Ghost => ({ move, seat, label, tone: move === judged?.best || move === picked ? "good" : "plain" }));
  const own: Ghost = { move: played, seat, label: words.review.played, tone: isFine ? "good" : "bad" };
  const tried: Ghost[] = attempt ? [{ move: attempt.move, seat, label: words.review.yours, tone: ["best", "better"].includes(attempt.verdict) ? "good" : "bad" }] : [];
  const others = listed.filter(({ move }) => move !== played);
  const all = [...tried, ...(isFine ? [own, ...others] : [...others.slice(0, 1), own, ...others.slice(1)])];
  return onePerCell([...all.filter(({ move }) => move === picked), ...all]);
}
