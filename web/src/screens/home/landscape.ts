import type { SceneData } from "../page/Scene";

/** The home page's game in progress. */
export const LANDSCAPE: SceneData = {
  rows: [
    ". ^E/0 river:river-A/0 L/90 P/270 . .",
    ". D/180 river:river-K/0 J.highwaymen/180 Q/90 inns-cathedrals:inns-K/0 P.highwaymen/270",
    "K/90 N.garden/0 river:river-G.garden/90 river:river-C/0 river:river-E/0 T/0 inns-cathedrals:inns-N/0",
    "J/90 F/0 G/0 R.garden/270 river:river-H/270 W/180 X/270",
    ". A/90 V.garden/270 K.highwaymen/0 river:river-L/0 A.highwaymen/270 .",
  ],
  figures: [
    [4.7, 1.5, "red"],
    [3.3, 4.55, "blue"],
    [1.4, 1.42, "yellow"],
    [5.5, 4.6, "green", "abbot"],
    [0.42, 3.2, "blue", "farmer"],
  ],
};

export const TEASERS = {
  review: { rows: ["V/180 L/0 inns-cathedrals:inns-N/90"], figures: [[1.85, 0.5, "blue"]], badge: "?!" },
  free: { rows: ["A/270 U.garden/90 ^L/0"], figures: [[1, 0.48, "green"]] },
  learn: { rows: ["E/90 F/0 E/270"], figures: [[1.2, 0.5, "red"]], badge: "+8" },
} satisfies Record<string, SceneData>;
