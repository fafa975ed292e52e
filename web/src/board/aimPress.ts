// Where a decision's targets lie on the table, and which one a press is for.
import { distance, lowest, middleOf, partAtSpot, standOf, type Part, type Point } from "./geometry";
import type { Meaning, Press } from "./draftPress";
import type { Scene } from "./Landscape";
import { sameCell, type Aim } from "./moves";
import { cornerOf, towerTop } from "./Neutrals";
import type { Composer } from "./useComposer";

/** In tiles, as aims.css draws a ring. */
const RING = 0.4;

export interface Site {
  place: Point;
  /** The area that is meant, if one is. */
  part?: Part;
  /** Without a spot, the whole tile is meant. */
  isTile: boolean;
}

export function siteOf(scene: Scene, { cell, spot }: Aim): Site {
  const tile = scene.position.tiles.find((laid) => sameCell(laid, cell));
  if (!tile || !spot) return { place: middleOf(cell), isTile: true };
  const part = partAtSpot(scene.kinds, tile, spot);
  return { place: part ? standOf(part) : (cornerOf(cell, spot) ?? towerTop(scene, tile)), part, isTile: false };
}

/** A press picks a target. The dragon's steps are many and its targets large, so there it also confirms. */
export function pressAim(composer: Composer, aim: Aim): void {
  if (aim.verb === "dragon") composer.choose(aim);
  else composer.aim(aim);
}

export function onAim(composer: Composer, scene: Scene, { point, button }: Press): Meaning | null {
  if (button && !button.dataset.aim) return null;
  const sites = composer.aims.map((aim) => ({ aim, ...siteOf(scene, aim) }));
  const gap = ({ place }: Site) => distance(place, point);
  const reaches = (site: Site) => (site.isTile ? Math.max(Math.abs(site.place.x - point.x), Math.abs(site.place.y - point.y)) <= 0.5 : gap(site) < RING);
  const site = lowest(sites.filter(reaches), gap) ?? sites.find(({ aim }) => aim.text === button?.dataset.aim);
  return site ? { cell: site.aim.cell, width: site.isTile ? 1 : RING, act: () => pressAim(composer, site.aim) } : null;
}
