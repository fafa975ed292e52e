// The C tests check the areas' outlines. This checks that the browser paints what they promise.
import assert from "node:assert/strict";
import type { AreaType, CreatedGame, KindInfo } from "../src/net/types";
import { browserTest } from "./harness";
import { EVERY_SET } from "./table-games";

interface Sample {
  where: string;
  type: AreaType;
  /** The shares of the area's pixels that have a road's colour, and a town's. */
  road: number;
  town: number;
}

/** Runs in the page. Each kind is drawn at one rotation, the four in turn. */
function sampleAreas(kinds: KindInfo[]): Promise<Sample[][]> {
  return Promise.all(kinds.map(async (kind, index) => {
    const rotation = (index % 4) * 90;
    const image = Object.assign(new Image(), { src: `${kind.picture}/${rotation}.svg` });
    await image.decode();
    const canvas = new OffscreenCanvas(100, 100).getContext("2d");
    if (!canvas) throw new Error("There is no canvas.");
    canvas.setTransform(new DOMMatrix().translate(50, 50).rotate(-rotation).translate(-50, -50));
    canvas.drawImage(image, 0, 0, 100, 100);
    canvas.resetTransform();
    const { data } = canvas.getImageData(0, 0, 100, 100);
    return kind.areas.map(({ type, path }) => {
      const outline = new Path2D(path);
      let [all, road, town] = [0, 0, 0];
      for (let pixel = 0; pixel < 100 * 100; pixel += 3) {
        if (!canvas.isPointInPath(outline, pixel % 100, pixel / 100, "evenodd")) continue;
        const [red = 0, green = 0, blue = 0] = data.subarray(4 * pixel, 4 * pixel + 3);
        all++;
        if (red > 220 && green > 200 && blue > 150 && red > blue + 30 && red > green) road++;
        if (red > green + 20 && green > blue) town++;
      }
      return { where: `${kind.name} at ${rotation}`, type, road: road / all, town: town / all };
    });
  }));
}

function looksRight({ type, road, town }: Sample): boolean {
  if (type === "road") return road > 0.3;
  if (type === "city") return town > 0.15;
  return type !== "field" || road < 0.25;
}

browserTest("every road, city and field is painted where its outline lies", async ({ server, open }) => {
  const { id } = await server.request<CreatedGame>("POST", "/api/games", { seats: ["human", "human"], sets: EVERY_SET });
  const { kinds } = await server.request<{ kinds: KindInfo[] }>("GET", `/api/games/${id}/tiles`);
  const page = await open("/");
  const samples = (await page.evaluate(sampleAreas, kinds)).flat();
  assert.ok(samples.some(({ type }) => type === "road"));
  assert.deepEqual(samples.filter((sample) => !looksRight(sample)), []);
});
