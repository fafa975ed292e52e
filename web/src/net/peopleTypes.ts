// The parts of the API that are about the people at a table. types.ts has the rest.
import type { Level } from "./types";

export type QuestionKind = "pause" | "takeback" | "bot" | "reissue";

/** Something that the other people at the table must agree to. */
export interface Proposal {
  kind: QuestionKind;
  by: number;
  /** The seat to hand to a bot, or to issue again. */
  seat: number | null;
  waitingFor: number[];
}

/** How the last question ended, or what was last done to a seat with no question. */
export interface Outcome {
  /** The question's. */
  number: number;
  kind: QuestionKind;
  /** Null for a host with no seat. */
  by: number | null;
  seat: number | null;
  result: "agreed" | "declined" | "withdrawn" | "lapsed";
  /** Who declined, or whose return made it lapse. */
  who: number | null;
  /** The length of the log then. */
  at: number;
}

/** POST /api/games/ID/actions, with a token; the reply is the new view. */
export type Action =
  | { action: "undo" | "resign" | "pause" | "resume" | "reclaim" | "leave"; version?: number }
  | { action: "accept" | "decline"; question?: number }
  | { action: "bot"; seat: number; level: Level }
  | { action: "reissue"; seat: number; code: string }
  | { action: "rename"; name: string };

/** An action that the viewer may take now, on this seat if it names one. */
export interface Right {
  action: Action["action"];
  seat: number | null;
  /** Who would have to agree. */
  ask: number[];
}

export interface Series {
  /** This game's number, from 1. */
  game: number;
  bestOf: number | null;
  /** By seat, with this game once it is over. */
  wins: number[];
  winner: number | null;
}

/** What a view and a summary both say. */
export interface Standing {
  paused: boolean;
  /** No person plays, and the bots wait for one whose seat they were given unasked. */
  held: boolean;
  /** Null in a first game that is no best of N. */
  series: Series | null;
  /** The seat that wins if it shares the best score. */
  tieTo: number | null;
}

export interface People extends Standing {
  proposal: Proposal | null;
  /** The number of `proposal`, to answer it by. */
  question: number | null;
  outcome: Outcome | null;
  may: Right[];
  /** The seats that the clocks are waiting for. */
  awaited: number[];
  hints: boolean;
  /** How many messages there are; null unless the viewer has a seat and there are other screens. */
  talk: number | null;
}

/** Each is left out where it does not apply. */
export interface SeatMarks {
  /** A bot plays for this person now. */
  standIn?: true;
  /** How many hints the seat has taken. */
  hints?: number;
  /** How often it has been issued again. */
  reissues?: number;
  /** It has been issued again, and nobody has used the code yet. */
  vacant?: true;
}

export interface MoveMarks {
  /** A bot chose it for a person. */
  standIn?: true;
  /** A hint was taken for it. */
  hint?: true;
}

export type Reaction = "hello" | "luck" | "nice" | "oops" | "thanks" | "played";

export interface Message {
  /** From 1. */
  number: number;
  seat: number;
  text: string | null;
  reaction: Reaction | null;
  /** Seconds since 1970. */
  time: number;
}

/** GET /api/games/ID/talk, and the reply to POST /api/games/ID/say. */
export interface Talk {
  muted: number[];
  messages: Message[];
}

export type Saying = { text: string } | { reaction: Reaction } | { mute: number[] };

/** What a push message holds. */
export interface Alert {
  game: string;
  alert: "start" | "turn" | "reminder" | "answer" | "stand-in" | "over";
  rivals: string[];
  /** Milliseconds on the seat's clock, while the clocks run. */
  timeLeft: number | null;
}
