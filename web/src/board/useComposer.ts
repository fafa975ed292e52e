// Builds one of the legal moves step by step: a tile, a cell, a rotation, then figures; or picks a decision's target.
import { useMemo, useState } from "preact/hooks";
import type { Figure, Rotation } from "../net/types";
import { afterClick, afterExchange, aimsFor, moveWith, rivalFigures, targetsOf } from "./figureChoices";
import { cellKey, cycle, distinct, isAim, isPlacement, parseMove, sameCell, type Aim, type Cell, type FigureChoice, type Move } from "./moves";

interface Draft {
  /** "aim" until the tile is laid, "figure" until the move is confirmed, then "sent". */
  stage: "aim" | "figure" | "sent";
  kind: string | undefined;
  cell: Cell | null;
  rotation: Rotation;
  figures: FigureChoice[];
  action: string | null;
  /** The target that is picked on the landscape, and not yet confirmed. */
  aimed: Aim | null;
  preferred: Figure;
  /** A move that was proposed from outside, as by a hint. */
  proposed: string | null;
}

/** May answer true once the move is accepted; the tile then stays until new moves arrive. */
type Play = (move: string) => Promise<boolean> | void;

export type Composer = ReturnType<typeof compose>;

const BARE = { stage: "aim", figures: [], action: null, aimed: null, proposed: null } satisfies Partial<Draft>;

function blankDraft(moves: Move[]): Draft {
  return { ...BARE, kind: moves.find(isPlacement)?.kind, cell: null, rotation: 0, preferred: "meeple" };
}

function rotationsOf(placements: { rotation: Rotation }[]): Rotation[] {
  return distinct(placements.map(({ rotation }) => rotation)).sort((a, b) => a - b);
}

/** What the draft leaves open. */
function openings(moves: Move[], draft: Draft) {
  const placements = moves.filter(isPlacement);
  const ofKind = placements.filter((move) => move.kind === draft.kind);
  const atCell = ofKind.filter((move) => sameCell(move, draft.cell));
  const options = atCell.filter((move) => move.rotation === draft.rotation);
  const aims = moves.filter(isAim);
  const aimFigures = distinct(aims.flatMap(({ figure }) => figure ?? []));
  return {
    options,
    aims: aimsFor(aims, draft.preferred),
    /** Piles, treasures and anything else that takes one click. */
    choices: moves.filter((move) => !isPlacement(move) && !isAim(move)),
    playableKinds: distinct(placements.map(({ kind }) => kind)),
    cells: distinct(ofKind, cellKey).map(({ x, y }) => ({ x, y })).sort((a, b) => a.y - b.y || a.x - b.x),
    rotations: draft.cell ? rotationsOf(atCell) : rotationsOf(ofKind),
    targets: targetsOf(options, draft.figures, draft.preferred),
    rivalFigures: aimFigures.length > 1 ? aimFigures : rivalFigures(options),
    actions: options.flatMap(({ action }) => action ?? []),
    takesTwo: options.some((move) => move.figures.length > 1),
    /** Laying the tile leaves nothing more to choose. */
    isComplete: draft.stage !== "aim" || options.length === 1,
    /** The legal rotation at a cell that is nearest, clockwise, to the one held. */
    rotationAt: (cell: Cell): Rotation => {
      const legal = rotationsOf(ofKind.filter((move) => sameCell(move, cell)));
      return legal.find((rotation) => rotation >= draft.rotation) ?? legal[0] ?? 0;
    },
  };
}

function compose(moves: Move[], draft: Draft, setDraft: (draft: Draft) => void, onPlay: Play) {
  const open = openings(moves, draft);
  const { options, rotations } = open;
  const change = (changes: Partial<Draft>) => {
    if (draft.stage !== "sent") setDraft({ ...draft, proposed: null, ...changes });
  };
  const send = async (move: Move | undefined) => {
    if (!move || draft.stage === "sent") return;
    change({ stage: "sent" });
    const accepted = await onPlay(move.text);
    if (!isPlacement(move)) setDraft(blankDraft(moves));
    else if (!accepted) setDraft(draft);
  };
  return {
    ...draft,
    ...open,
    choose: (move: Move | undefined) => void send(move),
    pickKind: (kind: string) => change({ ...BARE, kind, cell: null, rotation: 0 }),
    pickCell: (cell: Cell) => change({ ...BARE, cell, rotation: open.rotationAt(cell) }),
    turn: (step: 1 | -1 = 1) => change({ ...BARE, rotation: cycle(rotations, rotations.indexOf(draft.rotation), step) ?? 0 }),
    toggleSpot: (spot: string) => change({ action: null, figures: afterClick(options, draft.figures, spot, draft.preferred) }),
    onlySpot: (spot: string) => change({ action: null, figures: afterClick(options, [], spot, draft.preferred) }),
    prefer: (figure: Figure) => {
      const { aimed } = draft;
      const exchanged = moves.filter(isAim).find((aim) => aim.figure === figure && aim.spot === aimed?.spot && sameCell(aim.cell, aimed?.cell ?? null));
      change({ preferred: figure, figures: afterExchange(options, draft.figures, figure), aimed: exchanged ?? aimed });
    },
    toggleAction: (action: string | undefined) => change({ figures: [], action: action && action !== draft.action ? action : null }),
    aim: (aimed: Aim | undefined) => change({ aimed: aimed ?? null }),
    restart: () => setDraft(blankDraft(moves)),
    back: () => change(draft.stage === "figure" ? BARE : { cell: null, aimed: null }),
    /** Lays the tile, or confirms the move. */
    advance: () => {
      if (draft.aimed) void send(draft.aimed);
      else if (open.isComplete) void send(moveWith(options, draft.figures, draft.action));
      else if (draft.cell) change({ stage: "figure" });
    },
    /** Sets a legal move up, short of confirming it. */
    propose: (text: string) => {
      const move = moves.find((legal) => legal.text === text);
      if (move && isAim(move)) return change({ proposed: text, aimed: move, preferred: move.figure ?? draft.preferred });
      if (move?.type !== "place") return change({ proposed: text });
      const { kind, x, y, rotation, figures, action } = move;
      change({ stage: "figure", kind, cell: { x, y }, rotation, figures, action, proposed: text });
    },
  };
}

/** The draft starts afresh whenever the legal moves change. */
export function useComposer(texts: string[], onPlay: Play): Composer {
  const moves = useMemo(() => texts.map(parseMove), [texts.join("\n")]);
  const drafts = useMemo(() => ({ current: blankDraft(moves) }), [moves]);
  const [, redraw] = useState({});
  const setDraft = (draft: Draft) => {
    drafts.current = draft;
    redraw({});
  };
  return compose(moves, drafts.current, setDraft, onPlay);
}
