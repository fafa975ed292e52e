// Which way round the landscape lies on the screen. Moves and positions keep the game's own
// directions, and only what is drawn is turned, with pictures and figures still upright.
import { createContext, type ComponentChildren } from "preact";
import { useContext, useMemo, useState } from "preact/hooks";
import type { Rotation } from "../net/types";
import { at, cellUnder, middleOf, turned, type Point } from "./geometry";
import type { Cell } from "./moves";

export type Bearing = ReturnType<typeof bearingOf>;

function bearingOf(degrees: Rotation) {
  const point = (onTable: Point) => turned(onTable, degrees);
  const cell = (onTable: Cell) => cellUnder(point(middleOf(onTable)));
  return {
    degrees,
    /** From the game's directions to the screen's. */
    point,
    cell,
    rotation: (rotation: Rotation) => ((rotation + degrees) % 360) as Rotation,
    /** And back. */
    unturned: (shown: Point) => turned(shown, 360 - degrees),
    /** Styles that put an element at a point of the table, or over a cell. */
    atPoint: (onTable: Point) => at(point(onTable)),
    atCell: (onTable: Cell) => at(cell(onTable)),
  };
}

interface Turning {
  bearing: Bearing;
  /** By the player, whose choice then stands. */
  turn: () => void;
  /** By the board, when the other way round would fit much better. */
  suggestTurn: () => void;
}

const TurningContext = createContext<Turning>({ bearing: bearingOf(0), turn: () => undefined, suggestTurn: () => undefined });

export const useTurning = () => useContext(TurningContext);
export const useBearing = () => useTurning().bearing;

/** Holds the bearing for a board and its hand. With `byHandOnly` the landscape never turns by itself. */
export function Turnable({ byHandOnly = false, children }: { byHandOnly?: boolean; children: ComponentChildren }) {
  const [{ degrees, isChosen }, setState] = useState({ degrees: 0 as Rotation, isChosen: byHandOnly });
  const turning = useMemo(() => {
    const bearing = bearingOf(degrees);
    return {
      bearing,
      turn: () => setState({ degrees: bearing.rotation(90), isChosen: true }),
      suggestTurn: () => {
        if (!isChosen) setState({ degrees: degrees === 0 ? 90 : 0, isChosen });
      },
    };
  }, [degrees, isChosen]);
  return <TurningContext.Provider value={turning}>{children}</TurningContext.Provider>;
}
