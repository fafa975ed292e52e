// The wording of the shared controls, the board and the game screen.

export const tableWords = {
  ui: {
    close: "Close",
    theme: "Theme",
    themes: { auto: "Automatic", light: "Light", dark: "Dark" },
    colours: { red: "Red", blue: "Blue", yellow: "Yellow", green: "Green", black: "Black", pink: "Pink" },
    figures: { meeple: "Meeple", big: "Big meeple", abbot: "Abbot", builder: "Builder", pig: "Pig" },
  },
};
