// The move being made: the cells where the tile fits, the tile held over one, and its figure targets.
import { useLayoutEffect, useState } from "preact/hooks";
import { FigureIcon } from "../ui/Figure";
import { Icon } from "../ui/Icon";
import { describeTarget, placeOf, t } from "../words";
import { GhostAim } from "./Aims";
import { useBearing } from "./bearing";
import { circlesOf, heldPose } from "./draftPress";
import type { Pose } from "./geometry";
import { Handles } from "./Handles";
import { chosenPieces, colourOf, isFarmer, PieceView, standingPieces, type Scene } from "./Landscape";
import { cellKey, isAim, isPlacement, parseMove, sameCell, type Cell } from "./moves";
import { Shape } from "./Overlays";
import { TilePicture } from "./TilePicture";
import type { Composer } from "./useComposer";
import "./draft.css";

export interface Ghost {
  move: string;
  seat: number;
  label?: string;
  tone?: "good" | "bad" | "plain" | "gone";
}

type DraftProps = Scene & { composer: Composer };

export function Spots({ composer, kinds }: DraftProps) {
  const bearing = useBearing();
  const [hovered, setHovered] = useState("");
  // The button goes away under the mouse, and so never hears it leave.
  useLayoutEffect(() => setHovered(""), [composer.cell]);
  if (composer.stage === "sent") return null;
  const spot = (cell: Cell) => (
    <button
      key={cellKey(cell)}
      class="spot"
      style={bearing.atCell(cell)}
      tabIndex={-1}
      aria-label={t("table.board.spot", { place: placeOf(cell) })}
      data-cell={cellKey(cell)}
      onClick={() => composer.pickCell(cell)}
      onPointerEnter={(event) => setHovered(event.pointerType === "mouse" ? cellKey(cell) : "")}
      onPointerLeave={() => setHovered("")}
    >
      {hovered === cellKey(cell) && <TilePicture kind={kinds.get(composer.kind ?? "")} rotation={bearing.rotation(composer.rotationAt(cell))} />}
    </button>
  );
  return <div class={`layer spots spots-${composer.stage}`}>{composer.cells.filter((cell) => !sameCell(cell, composer.cell)).map(spot)}</div>;
}

function Targets({ composer, position, kinds }: DraftProps) {
  const bearing = useBearing();
  const [hovered, setHovered] = useState("");
  const colour = colourOf(position, position.seat);
  const targets = circlesOf(composer, kinds);
  const isSettled = composer.action !== null || composer.figures.length > (composer.takesTwo ? 1 : 0);
  const lit = targets.filter(({ spot, chosen }) => chosen || spot === hovered).map(({ part }) => part);
  return (
    <>
      <Shape class="shape-lit" parts={lit} />
      {targets.map(({ spot, figure, chosen, part, place }, index) => (
        <button
          key={spot}
          class={`target seat-${colour} target-${figure} ${isSettled && !chosen ? "target-passed" : ""}`}
          style={bearing.atPoint(place)}
          tabIndex={-1}
          aria-label={describeTarget(figure, part.area.type, spot)}
          aria-pressed={chosen}
          data-spot={spot}
          data-key={index + 1}
          onClick={() => composer.toggleSpot(spot)}
          onPointerEnter={(event) => setHovered(event.pointerType === "mouse" ? spot : "")}
          onPointerLeave={() => setHovered("")}
        >
          <FigureIcon figure={figure} colour={colour} lying={isFarmer(figure, part.area.type)} />
        </button>
      ))}
    </>
  );
}

/** A ring round the abbot who may be called home. */
function RecallTarget({ composer, ...scene }: DraftProps) {
  const bearing = useBearing();
  const abbot = standingPieces(scene).find(({ seat, figure }) => figure === "abbot" && seat === scene.position.seat);
  if (!abbot || !composer.actions.includes("recall")) return null;
  return (
    <button class="recall-target" style={bearing.atPoint(abbot.place)} tabIndex={-1} aria-hidden="true" title={t("table.controls.recall")} onClick={() => composer.toggleAction("recall")}>
      {composer.action === "recall" && <Icon name="undo" />}
    </button>
  );
}

export function HeldTile(props: DraftProps) {
  const { composer, position, kinds } = props;
  const { stage } = composer;
  const bearing = useBearing();
  const pose = heldPose(composer);
  if (!pose) return null;
  const sent = stage === "sent" ? chosenPieces(kinds, pose, composer.figures, position.seat ?? 0) : [];
  return (
    <div class="layer">
      <div
        key={cellKey(pose)}
        class={`held held-${stage}`}
        style={bearing.atCell(pose)}
        data-cell={cellKey(pose)}
        data-rotation={pose.rotation}
        data-repeats={stage === "aim" || undefined}
      >
        <TurningPicture pose={pose} kinds={kinds} />
      </div>
      {stage === "figure" && <Targets {...props} />}
      {stage === "figure" && <RecallTarget {...props} />}
      {sent.map((piece) => <PieceView key={piece.key} piece={piece} position={position} />)}
      {stage !== "sent" && <Handles cell={pose} {...props} />}
    </div>
  );
}

/** Each rotation has its own picture, with upright symbols, which swings in from where the last one lay. */
function TurningPicture({ pose, kinds }: { pose: Pose; kinds: Scene["kinds"] }) {
  const bearing = useBearing();
  const [turn] = useState({ rotation: pose.rotation, by: 0 });
  if (turn.rotation !== pose.rotation) Object.assign(turn, { rotation: pose.rotation, by: ((pose.rotation - turn.rotation + 450) % 360) - 90 });
  return (
    <div key={pose.rotation} class="turning" style={{ "--from": `${-turn.by}deg` }}>
      <TilePicture kind={kinds.get(pose.kind)} rotation={bearing.rotation(pose.rotation)} />
    </div>
  );
}

export function Ghosts({ ghosts, position, kinds }: Scene & { ghosts: Ghost[] }) {
  const bearing = useBearing();
  const ghost = ({ move: text, seat, label, tone = "plain" }: Ghost, index: number) => {
    const move = parseMove(text);
    if (isAim(move)) return <GhostAim key={index} aim={move} {...{ label, tone, position, kinds }} />;
    if (!isPlacement(move)) return null;
    return (
      <div key={index} class={`layer ghosted-${tone}`}>
        <div class={`ghost ghost-${tone}`} style={bearing.atCell(move)}>
          <TilePicture kind={kinds.get(move.kind)} rotation={bearing.rotation(move.rotation)} />
          {label && <span class="board-label">{label}</span>}
        </div>
        {chosenPieces(kinds, move, move.figures, seat).map((piece) => <PieceView key={piece.key} piece={piece} position={position} />)}
      </div>
    );
  };
  // The first ghost is the most important, so it lies on top.
  return <div class="layer">{ghosts.map(ghost).reverse()}</div>;
}
