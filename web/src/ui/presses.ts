// The one rule for repeated presses. A press changes what lies under the finger, so the second half of
// a double click would land on something that nobody chose. It is dropped here, before any control sees it.

/** A press is a repeat when it follows another this soon, and on the same control or this near. */
const REPEAT_MS = 450;
const REPEAT_PIXELS = 30;

/** Controls that are meant to be pressed again and again, and that play nothing, carry `data-repeats`. */
const REPEATABLE = "[data-repeats], label, summary";
const TEXT_FIELDS = "input, select, textarea";
/** Keys that only scroll, move or turn something go on while they are held. */
const REPEATING_KEYS = /^(Arrow.*|Page.*|Tab|[ nrf+=-])$/i;

interface Press {
  time: number;
  /** The system takes it for a double click, which some people set to be slower. */
  isDouble: boolean;
  x: number;
  y: number;
  control: Element | null;
  repeatable: Element | null;
}

function closest({ target }: Event, selector: string): Element | null {
  return target instanceof Element ? target.closest(selector) : null;
}

function isUnmeant(press: Press, last: Press): boolean {
  if (press.time - last.time >= REPEAT_MS && !press.isDouble) return false;
  if (press.repeatable && press.repeatable === last.repeatable) return false;
  const isSameControl = press.control !== null && press.control === last.control;
  return isSameControl || Math.hypot(press.x - last.x, press.y - last.y) < REPEAT_PIXELS;
}

function drop(event: Event): void {
  event.preventDefault();
  event.stopImmediatePropagation();
}

/** Call it once. It holds on every screen, since the first press of a pair may open another, or a question. */
export function watchPresses(): void {
  let last: Press | undefined;
  const click = (event: MouseEvent) => {
    // A click from the keyboard or from a script has no detail.
    if (event.detail === 0) return;
    // The event's own time is that of the press, however long the page took to get round to it.
    const { timeStamp: time, clientX: x, clientY: y } = event;
    const press = { time, x, y, isDouble: event.detail > 1, control: closest(event, "button, a"), repeatable: closest(event, REPEATABLE) };
    if (last && isUnmeant(press, last)) drop(event);
    last = press;
  };
  const key = (event: KeyboardEvent) => {
    const isBrowsers = event.ctrlKey || event.metaKey || event.altKey || closest(event, TEXT_FIELDS);
    if (event.repeat && !isBrowsers && !REPEATING_KEYS.test(event.key)) drop(event);
  };
  addEventListener("click", click, { capture: true });
  addEventListener("keydown", key, { capture: true });
}
