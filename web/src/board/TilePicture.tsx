import type { KindInfo, Rotation } from "../net/types";
import { Icon } from "../ui/Icon";
import { Picture } from "../ui/Picture";
import "./picture.css";

/** The plain picture is for tiles too small to show their scenery. */
export function pictureUrl(kind: KindInfo, rotation: Rotation, isPlain = false): string {
  return `${kind.picture}/${rotation}${isPlain ? "-plain" : ""}.svg`;
}

interface TilePictureProps {
  /** Without one, the tile lies face down. */
  kind: KindInfo | undefined;
  rotation?: Rotation;
  alt?: string;
}

/** A tile as wide as its parent. */
export function TilePicture({ kind, rotation = 0, alt = "" }: TilePictureProps) {
  if (kind) return <Picture class="tile-picture" src={pictureUrl(kind, rotation)} alt={alt} draggable={false} />;
  return (
    <span class="tile-picture tile-back" role="img" aria-label={alt} aria-hidden={!alt}>
      <Icon name="crown" />
    </span>
  );
}

/** A good or a treasure, the size of a letter. */
export function SymbolPicture({ name, alt = "" }: { name: string; alt?: string }) {
  return <Picture class="symbol-picture" src={`/api/symbols/${encodeURIComponent(name)}.svg`} alt={alt} draggable={false} />;
}
