// What part of the table is on screen. It moves one element by a transform and renders nothing, so
// a pan costs no layout and no painting. When a zoom settles, the tiles are laid out at their new
// size in whole pixels, which keeps them sharp and free of seams.
import { centreOf, clamp, turned, type Box, type Point } from "./geometry";
import { prefersStillness } from "./media";

/** The screen position of the table's origin, and a tile's width, in pixels. */
interface Shot extends Point {
  scale: number;
}

const SMALLEST = 10;
const LARGEST = 420;
const LARGEST_FIT = 172;
/** A fit takes one of a ladder of sizes, so that it does not change with every tile. */
const FIT_STEP = 1.05;
/** A subject is shown on tiles between these sizes, unless the whole landscape fits on the larger. */
const SUBJECT_SCALE = { least: 26, most: 46 };
const GLIDE_MS = 320;
const SETTLE_MS = 140;

/** How far to move the span low..high so that it lies within min..max, or else is centred there. */
function shiftInto(low: number, high: number, min: number, max: number): number {
  if (high - low > max - min) return (min + max - low - high) / 2;
  return Math.max(0, min - low) + Math.min(0, max - high);
}

/** The tile's width at which a landscape just fills a frame. */
export function fittingScale(frame: Box, landscape: Box): number {
  const across = (frame.right - frame.left) / (landscape.right - landscape.left);
  return Math.min(across, (frame.bottom - frame.top) / (landscape.bottom - landscape.top));
}

function zoomed(shot: Shot, about: Point, wanted: number): Shot {
  const scale = clamp(wanted, SMALLEST, LARGEST);
  const ratio = scale / shot.scale;
  return { x: about.x + (shot.x - about.x) * ratio, y: about.y + (shot.y - about.y) * ratio, scale };
}

export class Camera {
  private world: HTMLElement | null = null;
  private shot: Shot = { x: 0, y: 0, scale: LARGEST_FIT };
  /** Where a glide is heading; otherwise the same as `shot`. */
  private goal = this.shot;
  private laidOutAt = 0;
  private frame: Box = { left: 0, top: 0, right: 0, bottom: 0 };
  private landscape: Box = { left: 0, top: 0, right: 1, bottom: 1 };
  /** It keeps the whole landscape in view until the player moves it. */
  private following = true;
  private subjects: Box[] = [];
  private beforeCloseUp: Shot | null = null;
  private animation = 0;
  private settling = 0;

  /** `onSettled` hears each width at which the tiles are laid out. */
  constructor(private readonly onSettled: (scale: number) => void) {}

  attach = (world: HTMLElement | null): void => {
    this.world = world;
    this.stop();
  };

  get scale(): number {
    return this.shot.scale;
  }

  get isFollowing(): boolean {
    return this.following;
  }

  toTable({ x, y }: Point): Point {
    return { x: (x - this.shot.x) / this.shot.scale, y: (y - this.shot.y) / this.shot.scale };
  }

  /** The part of the screen that nothing covers, and the part of the table that is worth seeing. */
  setScene(frame: Box, landscape: Box): void {
    this.frame = frame;
    this.landscape = landscape;
    if (this.following && !this.beforeCloseUp) this.follow();
  }

  /** What to follow when the landscape is too large to make out: the first of these that can be. */
  setSubjects(subjects: Box[]): void {
    const hadAny = this.subjects.length > 0;
    this.subjects = subjects;
    if (this.beforeCloseUp || !(hadAny || subjects.length > 0)) return;
    const subject = this.subjectAt(this.goal.scale);
    if (this.following) this.follow();
    else if (subject) this.reveal(subject);
  }

  private subjectAt(scale: number): Box | undefined {
    return this.subjects.find((box) => fittingScale(this.frame, box) >= scale) ?? this.subjects.at(-1);
  }

  private follow(): void {
    const { frame } = this;
    const subject = this.subjectAt(SUBJECT_SCALE.least);
    const scale = subject ? clamp(fittingScale(frame, subject), SUBJECT_SCALE.least, SUBJECT_SCALE.most) : 0;
    if (!subject || scale <= fittingScale(frame, this.landscape)) return this.showAll();
    const [screen, table] = [centreOf(frame), centreOf(subject)];
    this.glide({ x: screen.x - table.x * scale, y: screen.y - table.y * scale, scale });
  }

  fit = (): void => {
    this.subjects = [];
    this.showAll();
  };

  private showAll(): void {
    const { frame, landscape } = this;
    const steps = Math.ceil(Math.log(LARGEST_FIT / clamp(fittingScale(frame, landscape), SMALLEST, LARGEST_FIT)) / Math.log(FIT_STEP));
    const scale = Math.floor(LARGEST_FIT / FIT_STEP ** steps);
    const [screen, table] = [centreOf(frame), centreOf(landscape)];
    this.following = true;
    this.beforeCloseUp = null;
    this.glide({ x: screen.x - table.x * scale, y: screen.y - table.y * scale, scale });
  }

  /** Keeps the same spot in the middle of the frame when the landscape has been turned, and swings it there. */
  turn(degrees: number): void {
    const middle = centreOf(this.frame);
    const turnedShot = ({ x, y, scale }: Shot): Shot => {
      const spot = turned({ x: (middle.x - x) / scale, y: (middle.y - y) / scale }, degrees);
      return { x: middle.x - spot.x * scale, y: middle.y - spot.y * scale, scale };
    };
    if (!this.laidOutAt) return;
    this.stop();
    this.beforeCloseUp &&= turnedShot(this.beforeCloseUp);
    this.goal = turnedShot(this.goal);
    this.settle();
    if (prefersStillness()) return;
    const transformOrigin = `${middle.x}px ${middle.y}px`;
    const swing = [{ transformOrigin, rotate: `${degrees > 180 ? 360 - degrees : -degrees}deg` }, { transformOrigin, rotate: "0deg" }];
    this.world?.parentElement?.animate(swing, { duration: GLIDE_MS, easing: "ease-out" });
  }

  /** Moves as little as brings a box into view. */
  reveal(box: Box): void {
    this.glide(this.showing(this.goal, box));
  }

  /** Brings a box into view with tiles at least `scale` wide, until `endCloseUp`. */
  closeUp(box: Box, scale: number): void {
    const { goal } = this;
    if (goal.scale < scale) this.beforeCloseUp ??= goal;
    const middle = centreOf(box);
    const about = { x: goal.x + middle.x * goal.scale, y: goal.y + middle.y * goal.scale };
    this.glide(this.showing(zoomed(goal, about, Math.max(scale, goal.scale)), box));
  }

  endCloseUp(): void {
    const before = this.beforeCloseUp;
    this.beforeCloseUp = null;
    if (this.following) this.follow();
    else if (before) this.glide(before);
  }

  /** Follows a finger or a wheel at once: zooms by `factor` about `from`, and takes that point to `to`. */
  drag(from: Point, to: Point, factor = 1): void {
    const shot = zoomed(this.shot, from, this.shot.scale * factor);
    this.stop();
    this.goal = this.steered({ ...shot, x: shot.x + to.x - from.x, y: shot.y + to.y - from.y });
    this.show(this.goal);
    this.settling = window.setTimeout(() => this.settle(), SETTLE_MS);
  }

  panBy(dx: number, dy: number): void {
    this.glide(this.steered({ ...this.goal, x: this.goal.x + dx, y: this.goal.y + dy }));
  }

  zoomBy(factor: number): void {
    this.glide(this.steered(zoomed(this.goal, centreOf(this.frame), this.goal.scale * factor)));
  }

  /** The player's own shot, held so that the landscape cannot be lost off screen. */
  private steered({ x, y, scale }: Shot): Shot {
    const { frame, landscape } = this;
    const kept = 1.5 * scale;
    if (!this.beforeCloseUp) this.following = false;
    return {
      x: clamp(x, frame.left + kept - landscape.right * scale, frame.right - kept - landscape.left * scale),
      y: clamp(y, frame.top + kept - landscape.bottom * scale, frame.bottom - kept - landscape.top * scale),
      scale,
    };
  }

  private showing({ x, y, scale }: Shot, box: Box): Shot {
    return {
      x: x + shiftInto(x + box.left * scale, x + box.right * scale, this.frame.left, this.frame.right),
      y: y + shiftInto(y + box.top * scale, y + box.bottom * scale, this.frame.top, this.frame.bottom),
      scale,
    };
  }

  private glide(wanted: Shot): void {
    const goal = { x: Math.round(wanted.x), y: Math.round(wanted.y), scale: Math.round(wanted.scale) };
    this.markFitted();
    if (goal.x === this.goal.x && goal.y === this.goal.y && goal.scale === this.goal.scale && this.laidOutAt) return;
    this.stop();
    this.goal = goal;
    if (!this.laidOutAt || prefersStillness()) return this.settle();
    const [from, start] = [this.shot, performance.now()];
    const step = (now: number) => {
      if (now - start >= GLIDE_MS) return this.settle();
      const left = (1 - Math.max(0, now - start) / GLIDE_MS) ** 3;
      const between = (key: keyof Shot) => goal[key] + (from[key] - goal[key]) * left;
      this.show({ x: between("x"), y: between("y"), scale: between("scale") });
      this.animation = requestAnimationFrame(step);
    };
    this.animation = requestAnimationFrame(step);
  }

  private markFitted(): void {
    this.world?.closest(".board")?.toggleAttribute("data-fitted", this.following && !this.beforeCloseUp);
  }

  private stop(): void {
    cancelAnimationFrame(this.animation);
    clearTimeout(this.settling);
  }

  private settle(): void {
    const { goal } = this;
    this.goal = zoomed(goal, centreOf(this.frame), Math.round(goal.scale));
    this.laidOutAt = this.goal.scale;
    this.world?.style.setProperty("width", `${this.laidOutAt}px`);
    this.markFitted();
    this.show(this.goal);
    this.onSettled(this.laidOutAt);
  }

  private show(shot: Shot): void {
    this.shot = shot;
    const place = `translate(${Math.round(shot.x)}px, ${Math.round(shot.y)}px)`;
    this.world?.style.setProperty("transform", `${place} scale(${shot.scale / this.laidOutAt})`);
  }
}
