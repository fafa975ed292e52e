// The tile, large, with a button on each edge and one wherever two edges can be joined.
import { useState } from "preact/hooks";
import type { TileLayout } from "../../net/types";
import { Button } from "../../ui/Button";
import { t } from "../../words";
import { pictureOf } from "./layouts";
import { groundAt, GROUNDS, partAt, SIDES, withGround, withJoinToggled, type Ground, type Side, type Sketch } from "./sketch";

export interface SketchProps {
  sketch: Sketch;
  onChange: (sketch: Sketch) => void;
}

const PAIRS = [["N", "E"], ["E", "S"], ["S", "W"], ["W", "N"], ["N", "S"], ["E", "W"]] as const;
/** The ends of a join's line, in its button. */
const ENDS: Record<Side, string> = { N: "12 3", E: "21 12", S: "12 21", W: "3 12" };

function Join({ sketch, onChange, pair: [a, b] }: SketchProps & { pair: (typeof PAIRS)[number] }) {
  const [first, second] = [partAt(sketch, a), partAt(sketch, b)];
  if (!first || first.type !== second?.type || first.type === "river") return null;
  const isJoined = first === second;
  const isAcross = (SIDES.indexOf(a) + SIDES.indexOf(b)) % 2 === 0;
  if (isAcross && isJoined && first.sides.length > 2) return null;
  const label = t("editor.join", { pair: a + b });
  return (
    <button class={`editor-join join-${a}${b}`} aria-label={label} title={label} aria-pressed={isJoined} onClick={() => onChange(withJoinToggled(sketch, a, b))}>
      <svg viewBox="0 0 24 24" aria-hidden="true"><path d={`M${ENDS[a]}Q12 12 ${ENDS[b]}`} /></svg>
    </button>
  );
}

export function TileCanvas({ sketch, onChange, layout }: SketchProps & { layout: TileLayout | undefined }) {
  const [brush, setBrush] = useState<Ground>("city");
  const edge = (side: Side) => {
    const ground = groundAt(sketch, side);
    const paint = () => onChange(withGround(sketch, side, ground === brush ? "field" : brush));
    return (
      <button key={side} class={`editor-edge edge-${side} ground-${ground}`} data-side={side} aria-label={t("editor.edge", { side, ground: t(`editor.ground.${ground}`) })} onClick={paint}>
        <span>{t(`editor.ground.${ground}`)}</span>
      </button>
    );
  };
  return (
    <div class="editor-drawing">
      <div class="editor-brushes" role="group" aria-label={t("editor.brush")}>
        {GROUNDS.map((ground) => (
          <Button key={ground} class={`ground-${ground}`} aria-pressed={ground === brush} onClick={() => setBrush(ground)}>{t(`editor.ground.${ground}`)}</Button>
        ))}
      </div>
      <div class="editor-canvas" data-repeats>
        {layout && <img src={pictureOf(layout)} alt={layout.parts} lang="en" draggable={false} />}
        {SIDES.map(edge)}
        {PAIRS.map((pair) => <Join key={pair.join()} {...{ sketch, onChange, pair }} />)}
      </div>
      <p class="small-print">{t("editor.canvasAbout")}</p>
    </div>
  );
}
