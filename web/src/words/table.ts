// The wording of the shared controls, the board and the game screen.

export const table = {
  theme: "Theme",
  themes: { auto: "Automatic", light: "Light", dark: "Dark" },
  figures: { meeple: "Meeple", big: "Big meeple", abbot: "Abbot", builder: "Builder", pig: "Pig" },
};
