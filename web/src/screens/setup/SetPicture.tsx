import type { Figure, SetInfo } from "../../net/types";
import { FigureIcon } from "../../ui/Figure";
import { Picture } from "../../ui/Picture";
import { sceneTiles } from "../page/Scene";

const FAN = 3;

function cover(set: string, kinds: string, ...brings: Figure[]) {
  return { rows: [kinds.split(" ").map((kind) => `${set}:${kind}/0`).join(" ")], brings };
}

/** The tiles and figures that tell these sets apart at a glance. Any other shows the server's pick. */
export const COVERS: Record<string, ReturnType<typeof cover>> = {
  base: cover("base", "L A F", "meeple"),
  "winter-edition": cover("winter-edition", "wild-2 A F", "meeple"),
  river: cover("river", "river-L river-C river-I"),
  "river-classic": cover("river-classic", "river-source river-C river-I"),
  abbot: cover("base", "E.garden B U.garden", "abbot"),
  "inns-cathedrals": cover("inns-cathedrals", "inns-K inns-A inns-C", "big"),
  "traders-builders": cover("traders-builders", "traders-Q traders-B traders-K", "builder", "pig"),
  "princess-dragon": cover("princess-dragon", "dragon-A dragon-K dragon-P"),
  tower: cover("tower", "tower-A tower-I tower-L"),
  "abbey-mayor": cover("abbey-mayor", "abbey mayor-A mayor-K", "mayor", "wagon", "barn"),
  "hills-sheep": cover("hills-sheep", "sheep-C sheep-E sheep-M", "shepherd"),
  "king-robber": cover("king-robber", "king-A king-C king-D"),
  labyrinth: cover("labyrinth", "treasure-map treasure-gem lab-5"),
  spring: cover("spring", "spring-1 spring-2 spring-6"),
  summer: cover("summer", "summer-1 summer-2 summer-10"),
  autumn: cover("autumn", "autumn-1 autumn-2 autumn-7"),
  winter: cover("winter", "winter-1 winter-2 winter-6"),
};

export function SetPicture({ set }: { set: SetInfo }) {
  const chosen = set.builtin ? COVERS[set.name] : undefined;
  const pictures = chosen ? sceneTiles(chosen).map(({ url }) => url) : set.pictures.slice(0, FAN);
  return (
    <span class="set-fan">
      {pictures.map((picture) => <Picture key={picture} src={picture} alt="" loading="lazy" />)}
      <span class="set-figures">{chosen?.brings.map((figure) => <FigureIcon key={figure} figure={figure} colour="blue" />)}</span>
    </span>
  );
}
