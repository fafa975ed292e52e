// Presses at exact places and times, for a device that is `hurried`.
import assert from "node:assert/strict";
import type { CDPSession, Locator, Page } from "playwright-core";

export interface Point {
  x: number;
  y: number;
}

/** A mouse or a finger whose presses carry times of its own, so that they are as far apart as asked on any machine. */
export class Hand {
  private seconds = Date.now() / 1000;

  private constructor(
    private readonly page: Page,
    private readonly device: CDPSession,
    private readonly input: "mouse" | "touch",
  ) {}

  static async of(page: Page, input: "mouse" | "touch"): Promise<Hand> {
    return new Hand(page, await page.context().newCDPSession(page), input);
  }

  /** Presses this long after the last press, by default long enough to be a new one, and waits until the page has had it. */
  async press(point: Point, afterMs = 2000): Promise<void> {
    this.seconds += afterMs / 1000;
    const heard = await this.page.evaluateHandle(() => ({
      done: new Promise((lifted) => addEventListener("pointerup", () => requestAnimationFrame(() => requestAnimationFrame(lifted)), { once: true, capture: true })),
    }));
    await this.send(point);
    await heard.evaluate(({ done }) => done);
  }

  private async send({ x, y }: Point): Promise<void> {
    const [timestamp, lifted] = [this.seconds, this.seconds + 0.03];
    if (this.input === "touch") {
      await this.device.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: [{ x, y, radiusX: 10, radiusY: 10 }], timestamp });
      await this.device.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [], timestamp: lifted });
      return;
    }
    const click = { x, y, button: "left", clickCount: 1 } as const;
    await this.device.send("Input.dispatchMouseEvent", { type: "mousePressed", ...click, timestamp });
    await this.device.send("Input.dispatchMouseEvent", { type: "mouseReleased", ...click, timestamp: lifted });
  }
}

/** The point at these shares of an element's width and height. */
export async function pointOf(target: Locator, across = 0.5, down = 0.5): Promise<Point> {
  const box = await target.boundingBox();
  assert.ok(box);
  return { x: box.x + across * box.width, y: box.y + down * box.height };
}
