// What is drawn over the landscape to explain it: a lit feature, the fields, the holes.
import { useId } from "preact/hooks";
import type { Aids, FeatureInfo } from "../net/types";
import { Icon } from "../ui/Icon";
import { SeatBadge } from "../ui/SeatBadge";
import { words } from "../words";
import { describeFeature } from "./FeatureCard";
import { at, boxAround, heartOf, partsOfFeature, type Part } from "./geometry";
import { colourOf, type Scene } from "./Landscape";
import { cellKey } from "./moves";
import "./overlays.css";

export interface Highlight {
  feature: number | null;
  /** Indexes of the position's tiles. */
  tiles: number[];
}

interface ShapeProps {
  parts: Part[];
  class: string;
  fill?: string;
}

/** Areas as one shape. Their own paint masks the stroke, so it shows only round the outside. */
export function Shape({ parts, class: look, fill }: ShapeProps) {
  const id = useId();
  if (parts.length === 0) return null;
  const box = boxAround(parts.map(({ pose }) => pose), 0.2);
  const region = { x: box.left * 100, y: box.top * 100, width: (box.right - box.left) * 100, height: (box.bottom - box.top) * 100 };
  const paths = () =>
    parts.map(({ pose, area }, index) => (
      <path key={index} d={area.path} transform={`translate(${pose.x * 100} ${pose.y * 100}) rotate(${pose.rotation} 50 50)`} />
    ));
  return (
    <svg class={`shape ${look}`} viewBox="0 0 100 100" aria-hidden="true">
      <mask id={id} maskUnits="userSpaceOnUse" {...region}>
        <rect {...region} fill="#fff" />
        <g fill="#000" stroke="#000" stroke-width="0.8">{paths()}</g>
      </mask>
      <g class="shape-fill" style={{ fill }}>{paths()}</g>
      <g class="shape-line" mask={`url(#${id})`}>{paths()}</g>
    </svg>
  );
}

function cityParts({ position, kinds }: Scene, fields: FeatureInfo[], completed: boolean): Part[] {
  const bordered = new Set(fields.flatMap(({ cities }) => cities ?? []));
  return position.features
    .filter((city) => bordered.has(city.id) && city.completed === completed)
    .flatMap(({ id }) => partsOfFeature(kinds, position.tiles, id));
}

/** A feature's extent, with a field's cities; for points that come from tiles, those tiles. */
export function Lit({ highlight, ...scene }: Scene & { highlight: Highlight }) {
  const { tiles, features } = scene.position;
  const parts = partsOfFeature(scene.kinds, tiles, highlight.feature);
  const feature = features.filter(({ id }) => id === highlight.feature);
  const countsTiles = parts.every(({ area }) => area.type === "monastery" || area.type === "garden");
  const framed = countsTiles ? highlight.tiles.flatMap((index) => tiles[index] ?? []) : [];
  return (
    <div class="layer lit">
      {framed.map((tile) => <div key={cellKey(tile)} class="lit-tile" style={at(tile)} />)}
      <Shape class="shape-open-city" parts={cityParts(scene, feature, false)} />
      <Shape class="shape-fed-city" parts={cityParts(scene, feature, true)} />
      <Shape class="shape-lit" parts={parts} />
    </div>
  );
}

/** Stripes in the colours of a field's owners. */
function OwnedField({ field, ...scene }: Scene & { field: FeatureInfo }) {
  const id = useId();
  const { position, kinds } = scene;
  const stripes = field.owners.map((seat, index) => (
    <rect key={seat} class={`seat-${colourOf(position, seat)}`} x={index * 2} width="1" height="2" />
  ));
  return (
    <>
      <svg class="field-paint" aria-hidden="true">
        <pattern id={id} width={stripes.length * 2} height="2" patternUnits="userSpaceOnUse" patternTransform="rotate(45) scale(5.893)">
          <rect class="field-veil" width={stripes.length * 2} height="2" />
          {stripes}
        </pattern>
      </svg>
      <Shape class="shape-field" fill={`url(#${id})`} parts={partsOfFeature(kinds, position.tiles, field.id)} />
    </>
  );
}

function FieldLabel({ field, position, kinds }: Scene & { field: FeatureInfo }) {
  const place = heartOf(partsOfFeature(kinds, position.tiles, field.id));
  return (
    place && (
      <span class="board-label" style={at(place)} role="img" aria-label={describeFeature(position, field)}>
        {field.owners.map((seat) => <SeatBadge key={seat} colour={colourOf(position, seat)} />)}
        <Icon name="castle" />
        {words.table.board.fieldLabel(field.worth.count, field.cities?.length ?? 0)}
      </span>
    )
  );
}

/** Farmed fields in their owners' colours, free fields that would pay, and the completed cities of both. */
export function Fields(scene: Scene) {
  const { position, kinds } = scene;
  const fields = position.features.filter(({ type, owners, worth }) => type === "field" && owners.length + worth.count > 0);
  const paint = (field: FeatureInfo) =>
    field.owners.length > 0 ? (
      <OwnedField key={field.id} field={field} {...scene} />
    ) : (
      <Shape key={field.id} class="shape-free-field" parts={partsOfFeature(kinds, position.tiles, field.id)} />
    );
  return (
    <div class="layer fields">
      {fields.map(paint)}
      <Shape class="shape-fed-city" parts={cityParts(scene, fields, true)} />
      {fields.map((field) => <FieldLabel key={field.id} field={field} {...scene} />)}
    </div>
  );
}

export function Holes({ holes }: { holes: Aids["holes"] }) {
  return (
    <div class="layer">
      {holes.map((hole) => (
        <div key={cellKey(hole)} class={hole.fits ? "hole" : "hole hole-dead"} style={at(hole)} role="img" aria-label={words.table.board.hole(hole)}>
          <span>{hole.fits || "✕"}</span>
        </div>
      ))}
    </div>
  );
}
