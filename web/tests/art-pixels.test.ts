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

type Lab = [lightness: number, a: number, b: number];

/** Runs in the page. The mean colour, from 0 to 1, of all the cities of these tiles, and of all their fields. */
async function meanColours({ kinds, ending }: { kinds: KindInfo[]; ending: string }): Promise<number[][]> {
  const sums = { city: [0, 0, 0, 0], field: [0, 0, 0, 0] };
  for (const kind of kinds) {
    const image = Object.assign(new Image(), { src: `${kind.picture}/0${ending}.svg` });
    await image.decode();
    const canvas = new OffscreenCanvas(100, 100).getContext("2d");
    if (!canvas) throw new Error("There is no canvas.");
    canvas.drawImage(image, 0, 0, 100, 100);
    const { data } = canvas.getImageData(0, 0, 100, 100);
    for (const { type, path } of kind.areas) {
      if (type !== "city" && type !== "field") continue;
      const outline = new Path2D(path);
      for (let pixel = 0; pixel < 100 * 100; pixel += 7) {
        if (!canvas.isPointInPath(outline, pixel % 100, pixel / 100, "evenodd")) continue;
        sums[type] = sums[type].map((sum, channel) => sum + (data[4 * pixel + channel] ?? 0));
      }
    }
  }
  return [sums.city, sums.field].map((sum) => sum.slice(0, 3).map((channel) => channel / (sum[3] ?? 1)));
}

function times(matrix: number[][], vector: number[]): number[] {
  return matrix.map((row) => row.reduce((sum, factor, index) => sum + factor * (vector[index] ?? 0), 0));
}

/** By Machado, Oliveira and Fernandes (2009) at full severity, and then to CIELAB under D65. */
function seenWithDeuteranopia(srgb: number[]): Lab {
  const linear = srgb.map((value) => (value <= 0.04045 ? value / 12.92 : ((value + 0.055) / 1.055) ** 2.4));
  const seen = times([[0.367322, 0.860646, -0.227968], [0.280085, 0.672501, 0.047413], [-0.01182, 0.04294, 0.968881]], linear);
  const xyz = times([[0.4124, 0.3576, 0.1805], [0.2126, 0.7152, 0.0722], [0.0193, 0.1192, 0.9505]], seen);
  const [x = 0, y = 0, z = 0] = [0.9505, 1, 1.089].map((white, index) => Math.cbrt((xyz[index] ?? 0) / white));
  return [116 * y - 16, 500 * (x - y), 200 * (y - z)];
}

browserTest("with deuteranopia a city and a field differ by 20 or more, in every season and at both sizes", async ({ server, open }) => {
  const { id } = await server.request<CreatedGame>("POST", "/api/games", { seats: ["human", "human"], sets: EVERY_SET });
  const { kinds } = await server.request<{ kinds: KindInfo[] }>("GET", `/api/games/${id}/tiles`);
  const page = await open("/");
  for (const set of ["base", "spring", "summer", "autumn", "winter"]) {
    for (const ending of ["", "-plain"]) {
      const means = await page.evaluate(meanColours, { kinds: kinds.filter((kind) => kind.set === set), ending });
      const [city = [], field = []] = means.map(seenWithDeuteranopia);
      const difference = Math.hypot(...city.map((value, index) => value - (field[index] ?? 0)));
      assert.ok(difference >= 20, `${set}${ending}: ${difference.toFixed(1)}`);
    }
  }
});
