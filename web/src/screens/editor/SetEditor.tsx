// One set: its tiles in a strip, and the chosen one on the canvas.
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { Button, IconButton } from "../../ui/Button";
import { Icon } from "../../ui/Icon";
import { Switch } from "../../ui/Switch";
import { t } from "../../words";
import { Problem } from "../page/controls";
import { NEW_TILE, settingsOf, type DraftSet, type DraftTile } from "./draft";
import { pictureOf, useLayouts } from "./layouts";
import { TileCanvas } from "./TileCanvas";
import { TileDetails } from "./TileDetails";

interface SetEditorProps {
  set: DraftSet;
  /** From `lookOf`. */
  look: string;
  onChange: (set: DraftSet) => void;
}

function Thumbnail({ tile, look, number, isChosen, onChoose }: { tile: DraftTile; look: string; number: number; isChosen: boolean; onChoose: () => void }) {
  const { layouts: [layout], problem } = useLayouts(tile.sketch, look);
  const button = useRef<HTMLButtonElement>(null);
  useLayoutEffect(() => {
    if (isChosen) button.current?.scrollIntoView({ block: "nearest", inline: "nearest" });
  }, [isChosen]);
  return (
    <button ref={button} class={`editor-thumbnail ${problem ? "is-faulty" : ""}`} aria-label={t("editor.tile", { number, count: tile.count })} aria-pressed={isChosen} onClick={onChoose}>
      {layout && <img src={pictureOf(layout)} alt="" />}
      <span aria-hidden="true">{tile.own && <Icon name="chest" />}{tile.count}</span>
    </button>
  );
}

interface TileEditorProps extends Omit<SetEditorProps, "onChange"> {
  tile: DraftTile;
  /** With the tiles that take its place. */
  onReplace: (...tiles: DraftTile[]) => void;
}

function TileEditor({ set, look, tile, onReplace }: TileEditorProps) {
  const { sketch, count, own } = tile;
  const { layouts: [layout], problem } = useLayouts(sketch, look);
  const uses = settingsOf(set, "uses");
  const change = (changes: Partial<DraftTile>) => onReplace({ ...tile, ...changes });
  const drawing = { sketch, layout, onChange: (changed: typeof sketch) => change({ sketch: changed }) };
  return (
    <div class="editor-tile">
      <TileCanvas {...drawing} />
      <div class="editor-details">
        <Problem text={problem} />
        <div class="editor-copies">
          <IconButton icon="minus" label={t("editor.fewer")} disabled={count < 2} data-repeats onClick={() => change({ count: count - 1 })} />
          <output>{t("editor.copies", { count })}</output>
          <IconButton icon="plus" label={t("editor.more")} data-repeats onClick={() => change({ count: count + 1 })} />
          <IconButton tone="quiet" icon="copy" label={t("editor.duplicate")} onClick={() => onReplace(tile, { ...tile, name: null, count: 1 })} />
          <IconButton tone="quiet" icon="trash" label={t("editor.remove")} onClick={() => onReplace()} />
        </div>
        {(own || uses.includes("labyrinth")) && <Switch label={t("editor.own")} checked={own} onChange={(checked) => change({ own: checked })} />}
        <TileDetails {...drawing} {...{ look, uses }} pictures={settingsOf(set, "picture")} />
      </div>
    </div>
  );
}

export function SetEditor({ set, look, onChange }: SetEditorProps) {
  const { tiles } = set;
  const [wanted, choose] = useState(0);
  const chosen = Math.min(wanted, tiles.length - 1);
  const tile = tiles[chosen];
  const replace = (...others: DraftTile[]) => {
    onChange({ ...set, tiles: [...tiles.slice(0, chosen), ...others, ...tiles.slice(chosen + 1)] });
    if (others.length > 1) choose(chosen + 1);
  };
  const add = () => {
    onChange({ ...set, tiles: [...tiles, NEW_TILE] });
    choose(tiles.length);
  };
  return (
    <>
      <div class="editor-tiles">
        <div class="editor-strip" role="group" aria-label={t("editor.tiles")}>
          {tiles.map((each, index) => <Thumbnail key={index} tile={each} look={look} number={index + 1} isChosen={index === chosen} onChoose={() => choose(index)} />)}
        </div>
        <Button icon="plus" data-repeats onClick={add}><span>{t("editor.add")}</span></Button>
      </div>
      {tile && <TileEditor {...{ set, look, tile }} onReplace={replace} />}
    </>
  );
}
