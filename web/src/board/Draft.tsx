// The move being made: the cells where the tile fits, the tile held over one, and its figure targets.
import { useState } from "preact/hooks";
import { FigureIcon } from "../ui/Figure";
import { Icon, type IconName } from "../ui/Icon";
import { words } from "../words";
import { at, partAtSpot, spread, standOf, type Pose } from "./geometry";
import { chosenPieces, colourOf, isFarmer, PieceView, standingPieces, type Scene } from "./Landscape";
import { usesFingers } from "./media";
import { cellKey, isPlacement, parseMove, sameCell, type Cell } from "./moves";
import { Shape } from "./Overlays";
import { TilePicture } from "./TilePicture";
import type { Composer } from "./useComposer";
import "./draft.css";

/** A target's width in tiles; draft.css has the same. */
const TARGET = 0.26;

export interface Ghost {
  move: string;
  seat: number;
  label?: string;
  tone?: "good" | "bad" | "plain";
}

type DraftProps = Scene & { composer: Composer };

export function heldPose({ cell, kind, rotation }: Composer): Pose | null {
  return cell && kind ? { ...cell, kind, rotation } : null;
}

export function advanceLabel({ isComplete, figures, recall, targets }: Composer): string {
  const { controls } = words.table;
  if (!isComplete) return controls.lay;
  return targets.length > 0 && figures.length === 0 && !recall ? controls.noFigure : controls.confirm;
}

/** One button lays the tile and then confirms, so a double click would pass over the figure. */
export function advanceOnClick({ advance }: Composer) {
  return (event: MouseEvent) => {
    if (event.detail < 2 || usesFingers()) advance();
  };
}

export function Spots({ composer, kinds }: DraftProps) {
  const [hovered, setHovered] = useState("");
  if (composer.stage === "sent") return null;
  // The button goes away under the mouse, and so never hears it leave.
  const pick = (cell: Cell) => {
    setHovered("");
    composer.pickCell(cell);
  };
  const spot = (cell: Cell) => (
    <button
      key={cellKey(cell)}
      class="spot"
      style={at(cell)}
      tabIndex={-1}
      aria-label={words.table.board.spot(cell)}
      data-cell={cellKey(cell)}
      onClick={() => pick(cell)}
      onPointerEnter={(event) => setHovered(event.pointerType === "mouse" ? cellKey(cell) : "")}
      onPointerLeave={() => setHovered("")}
    >
      {hovered === cellKey(cell) && <TilePicture kind={kinds.get(composer.kind ?? "")} rotation={composer.rotationAt(cell)} />}
    </button>
  );
  return <div class={`layer spots spots-${composer.stage}`}>{composer.cells.filter((cell) => !sameCell(cell, composer.cell)).map(spot)}</div>;
}

function Targets({ composer, pose, position, kinds }: DraftProps & { pose: Pose }) {
  const [hovered, setHovered] = useState("");
  const colour = colourOf(position, position.seat);
  const targets = composer.targets.flatMap((target) => {
    const part = partAtSpot(kinds, pose, target.spot);
    return part ? [{ ...target, part }] : [];
  });
  const places = spread(targets.map(({ part }) => standOf(part)), TARGET);
  const isSettled = composer.recall || composer.figures.length > (composer.takesTwo ? 1 : 0);
  const lit = targets.filter(({ spot, chosen }) => chosen || spot === hovered).map(({ part }) => part);
  return (
    <>
      <Shape class="shape-lit" parts={lit} />
      {targets.map(({ spot, figure, chosen, part }, index) => (
        <button
          key={spot}
          class={`target seat-${colour} target-${figure} ${isSettled && !chosen ? "target-passed" : ""}`}
          style={at(places[index] ?? standOf(part))}
          tabIndex={-1}
          aria-label={words.table.board.target(figure, part.area.type, spot)}
          aria-pressed={chosen}
          data-spot={spot}
          data-key={index + 1}
          onClick={() => composer.toggleSpot(spot)}
          onPointerEnter={(event) => setHovered(event.pointerType === "mouse" ? spot : "")}
          onPointerLeave={() => setHovered("")}
        >
          <FigureIcon figure={figure} colour={colour} lying={isFarmer(figure, part)} />
        </button>
      ))}
    </>
  );
}

/** A ring round the abbot who may be called home. */
function RecallTarget({ composer, ...scene }: DraftProps) {
  const abbot = standingPieces(scene).find(({ seat, figure }) => figure === "abbot" && seat === scene.position.seat);
  if (!abbot || !composer.canRecall) return null;
  return (
    <button class="recall-target" style={at(standOf(abbot.part))} tabIndex={-1} aria-hidden="true" title={words.table.controls.recall} onClick={composer.toggleRecall}>
      {composer.recall && <Icon name="undo" />}
    </button>
  );
}

/** A short cut beside the tile for a button that MoveControls has too, so it is for pointers only. */
function Handle({ name, label, onClick }: { name: IconName; label: string; onClick: (event: MouseEvent) => void }) {
  return (
    <button class={`handle handle-${name}`} tabIndex={-1} aria-hidden="true" title={label} onClick={onClick}>
      <Icon name={name} />
    </button>
  );
}

export function HeldTile(props: DraftProps) {
  const { composer, position, kinds } = props;
  const { stage } = composer;
  const { controls } = words.table;
  const pose = heldPose(composer);
  if (!pose) return null;
  const sent = stage === "sent" ? chosenPieces(kinds, pose, composer.figures, position.seat ?? 0) : [];
  return (
    <div class="layer">
      <div key={cellKey(pose)} class={`held held-${stage}`} style={at(pose)} data-cell={cellKey(pose)} data-rotation={pose.rotation}>
        <TurningPicture pose={pose} kinds={kinds} />
      </div>
      {stage === "figure" && <Targets pose={pose} {...props} />}
      {stage === "figure" && <RecallTarget {...props} />}
      {sent.map((piece) => <PieceView key={piece.key} piece={piece} position={position} />)}
      <div class="handles" style={at(pose)}>
        {stage === "aim" && composer.rotations.length > 1 && <Handle name="rotate" label={controls.turn} onClick={() => composer.turn()} />}
        {stage === "figure" && <Handle name="undo" label={controls.back} onClick={composer.back} />}
        {stage !== "sent" && <Handle name="check" label={advanceLabel(composer)} onClick={advanceOnClick(composer)} />}
      </div>
    </div>
  );
}

/** Each rotation has its own picture, with upright symbols, which swings in from where the last one lay. */
function TurningPicture({ pose, kinds }: { pose: Pose; kinds: Scene["kinds"] }) {
  const [turn] = useState({ rotation: pose.rotation, by: 0 });
  if (turn.rotation !== pose.rotation) Object.assign(turn, { rotation: pose.rotation, by: ((pose.rotation - turn.rotation + 450) % 360) - 90 });
  return (
    <div key={pose.rotation} class="turning" style={{ "--from": `${-turn.by}deg` }}>
      <TilePicture kind={kinds.get(pose.kind)} rotation={pose.rotation} />
    </div>
  );
}

export function Ghosts({ ghosts, position, kinds }: Scene & { ghosts: Ghost[] }) {
  const ghost = ({ move: text, seat, label, tone = "plain" }: Ghost, index: number) => {
    const move = parseMove(text);
    if (!isPlacement(move)) return null;
    return (
      <div key={index} class="layer">
        <div class={`ghost ghost-${tone}`} style={at(move)}>
          <TilePicture kind={kinds.get(move.kind)} rotation={move.rotation} />
          {label && <span class="board-label">{label}</span>}
        </div>
        {chosenPieces(kinds, move, move.figures, seat).map((piece) => <PieceView key={piece.key} piece={piece} position={position} />)}
      </div>
    );
  };
  // The first ghost is the most important, so it lies on top.
  return <div class="layer">{ghosts.map(ghost).reverse()}</div>;
}
