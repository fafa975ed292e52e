// What progress and puzzles need of a game's review. It is small enough to keep for every game.
import { parseMove } from "../board/moves";
import type { ReasonTopic, Review, ReviewedMove, Summary } from "../net/types";
import { fieldsOf, fingerprint, hasNumbers, isListOf, isText } from "./shapes";

export const STAGES = ["opening", "middle", "end"] as const;
export type Topic = ReasonTopic | "other";

/** Some decisions, and the points that they gave up. */
export interface Losses {
  moves: number;
  loss: number;
}

/** `timed` of the decisions have a thinking time, and took `seconds` in all. */
export interface StageDigest extends Losses {
  timed: number;
  seconds: number;
}

export type Mistake = Pick<ReviewedMove, "index" | "number" | "move" | "best" | "loss">;

export interface SeatDigest {
  stages: StageDigest[];
  /** Inaccuracies and worse, by kind. */
  topics: Partial<Record<Topic, Losses>>;
  luck: number;
  /** Mistakes and blunders, and those of them that make a puzzle. */
  mistakes: number;
  puzzles: Mistake[];
}

export interface Digest {
  /** The game's version. */
  of: number;
  /** The same for two copies of a game. */
  key: string;
  /** In seconds since 1970. */
  date: number;
  seats: SeatDigest[];
}

export function sum<T>(items: T[], valueOf: (item: T) => number): number {
  return items.reduce((total, item) => total + valueOf(item), 0);
}

const rounded = (value: number) => Math.round(value * 100) / 100;
const lossesOf = (moves: ReviewedMove[]): Losses => ({ moves: moves.length, loss: rounded(sum(moves, ({ loss }) => loss)) });

/** Whoever took longer over a move was away from the game. */
const LONGEST_THOUGHT_MS = 10 * 60_000;

function stageDigest(moves: ReviewedMove[]): StageDigest {
  const times = moves.flatMap(({ ms }) => ms ?? []).filter((ms) => ms <= LONGEST_THOUGHT_MS);
  return { ...lossesOf(moves), timed: times.length, seconds: Math.round(sum(times, (ms) => ms) / 1000) };
}

/** A puzzle is answered by laying a tile, and its answer must be better for certain. */
function makesPuzzle({ move, best, close }: ReviewedMove): boolean {
  return !close && [move, best].every((text) => parseMove(text).type === "place");
}

function seatDigest(moves: ReviewedMove[], tiles: number): SeatDigest {
  const stageOf = ({ number }: ReviewedMove) => Math.min(STAGES.length - 1, Math.floor((STAGES.length * Math.max(0, number - 1)) / tiles));
  const topicOf = ({ reason }: ReviewedMove): Topic => reason?.topic ?? "other";
  const faults = moves.filter(({ grade }) => grade !== "best" && grade !== "good");
  const mistakes = faults.filter(({ grade }) => grade !== "inaccuracy");
  return {
    stages: STAGES.map((_, stage) => stageDigest(moves.filter((move) => stageOf(move) === stage))),
    topics: Object.fromEntries(faults.map(topicOf).map((topic) => [topic, lossesOf(faults.filter((move) => topicOf(move) === topic))])),
    luck: rounded(sum(moves, ({ luck }) => luck)),
    mistakes: mistakes.length,
    puzzles: mistakes.filter(makesPuzzle).map(({ index, number, move, best, loss }) => ({ index, number, move, best, loss: rounded(loss) })),
  };
}

/** The stages are thirds of all the tiles, also those that an unfinished game did not reach. */
export function digestOf(game: Pick<Summary, "version" | "updated" | "tilesLeft" | "players">, { moves, date }: Review): Digest {
  const tiles = Math.max(1, ...moves.map(({ number }) => number)) + game.tilesLeft;
  const story = [...game.players.map(({ name }) => name), ...moves.map(({ move }) => move)].join("\n");
  return {
    of: game.version,
    key: fingerprint(new TextEncoder().encode(story)),
    date: date ?? game.updated,
    seats: game.players.map((_, index) => seatDigest(moves.filter(({ seat }) => seat === index + 1), tiles)),
  };
}

function isSeatDigest(value: unknown): boolean {
  const { stages, topics, puzzles } = fieldsOf(value);
  const isMistake = (mistake: unknown) => hasNumbers(mistake, "index", "number", "loss") && isText(fieldsOf(mistake).move) && isText(fieldsOf(mistake).best);
  return (
    hasNumbers(value, "luck", "mistakes") &&
    isListOf(stages, (stage) => hasNumbers(stage, "moves", "loss", "timed", "seconds")) &&
    fieldsOf(topics) === topics &&
    isListOf(Object.values(topics), (losses) => hasNumbers(losses, "moves", "loss")) &&
    isListOf(puzzles, isMistake)
  );
}

export function isDigest(value: unknown): value is Digest {
  const { key, date, seats } = fieldsOf(value);
  return hasNumbers(value, "of", "date") && !Number.isNaN(new Date(Number(date) * 1000).getTime()) && isText(key) && isListOf(seats, isSeatDigest);
}
