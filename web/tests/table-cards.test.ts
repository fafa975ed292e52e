// Every number on a feature's card, against what the game pays, over seeded games with random sets and options.
import assert from "node:assert/strict";
import { cardOf, describeFeature } from "../src/board/card";
import type { CreatedGame, FeatureInfo, ScoreEvent, View } from "../src/net/types";
import { browserTest } from "./harness";
import { BLANK } from "./table-driver";
import { EVERY_SET, playedRecord } from "./table-games";

const GAMES = 12;
const POSITIONS = 5;
const FARMERS = ["current", "first-edition", "off"];

/** Numbers from 0 up to 1, the same on every run. */
function seeded(seed: number): () => number {
  return () => (seed = (seed * 48271) % 2147483647) / 2147483647;
}

function bySeat({ players }: View, events: Pick<ScoreEvent, "seat" | "points">[]): number[] {
  return players.map((_, index) => events.filter(({ seat }) => seat === index + 1).reduce((sum, { points }) => sum + points, 0));
}

/** The score events that a feature accounts for. */
function eventsFor(view: View, { id, type, cities }: FeatureInfo): ScoreEvent[] {
  const events = [...view.log.flatMap((entry) => entry.events), ...(view.finalEvents ?? [])];
  if (type === "field" && view.rules.farmers === "first-edition") return events.filter(({ reason, feature }) => reason === "fed-city" && cities?.includes(feature ?? 0));
  return events.filter(({ reason, feature }) => feature === id && reason === type);
}

/** Checks one card, and names the case that it was. */
function checkCard(view: View, feature: FeatureInfo): string {
  const text = describeFeature(view, feature);
  const events = eventsFor(view, feature);
  const shown = [...text.matchAll(/Player (\d)[^:.]*: (\d+) points?\./g)].map(([, seat, points]) => ({ seat: Number(seat), points: Number(points) }));
  assert.deepEqual(bySeat(view, shown), bySeat(view, events), text);
  assert.equal(cardOf(view, feature).title.startsWith("Unfinished"), !feature.completed && feature.type !== "field", text);

  const promised = /would get (\d+) point/.exec(text)?.[1];
  assert.equal(text.match(/\d+ points?/g)?.length ?? 0, shown.length + (promised ? 1 : 0), text);
  if (promised) assert.equal(Number(promised), feature.worth.points);
  const cannotBeHeld = feature.type === "field" ? view.rules.farmers === "off" : feature.type === "garden" && !view.uses.includes("abbot");
  if (cannotBeHeld) {
    assert.deepEqual([promised, feature.worth.points], [undefined, 0], text);
    return `${feature.type} that cannot be held`;
  }
  if (feature.type === "field" && view.rules.farmers === "first-edition") {
    assert.equal(promised, undefined, text);
    return events.length > 0 ? "first edition" : "";
  }
  // What a card promises to a holder is what those who do hold such a feature are paid.
  const hasPig = ({ boosted }: ScoreEvent) => feature.type === "field" && boosted;
  for (const event of events.filter((each) => !hasPig(each))) assert.equal(event.points, feature.worth.points, text);
  if (events.some((event) => hasPig(event) && event.points > 0)) return "pig";
  return events.length > 0 ? `${feature.completed ? "completed" : "open"} ${feature.type}` : "";
}

browserTest("every card's points are what the game pays, with any sets and options", async ({ server, open }) => {
  await open(BLANK);
  const random = seeded(2024);
  const cases = new Set<string>();
  for (let game = 0; game < GAMES; game++) {
    const sets = [random() < 0.25 ? "winter-edition" : "base", ...EVERY_SET.slice(1).filter(() => random() < 0.55)];
    const players = 2 + Math.floor(random() * 3);
    const rules = [`farmers=${FARMERS[game % 3]}`, `tiny-city=${random() < 0.5 ? 2 : 4}`, `start-tile=${random() < 0.5 ? "box" : "bag"}`];
    const record = await playedRecord({ sets, players, rules, seed: game + 1, level: "random" });
    const { id } = await server.request<CreatedGame>("POST", "/api/games", { seats: Array(players).fill("human"), record });
    const end = await server.request<View>("GET", `/api/games/${id}`);
    const earlier = Array.from({ length: POSITIONS }, () => Math.floor(random() * end.log.length));
    for (const view of [end, ...(await Promise.all(earlier.map((at) => server.request<View>("GET", `/api/games/${id}?at=${at}`))))]) {
      for (const feature of view.features) cases.add(checkCard(view, feature));
    }
  }
  const wanted = ["pig", "first edition", "field that cannot be held", "garden that cannot be held", "open field", "open road", "open city", "open monastery", "completed road", "completed city"];
  assert.deepEqual(wanted.filter((each) => !cases.has(each)), []);
});
