/** The bot's words: Watch, hints and the review. */
export const enCoach = {
  coach: {
    watch: "Watch",
    aboutWatch: "The bot builds long chains, and sets them off",
    theBot: "The bot",
    waiting: "Chain waiting",
    pressAny: "Press a key, or tap, to play",
    failed: "The bot did not load. Check your connection.",
    empty: "empty",
    magic: "magic",
    colours: ["red", "orange", "yellow", "green", "blue", "purple"],
    move: (top: string, middle: string, bottom: string, column: number) =>
      `${top} over ${middle} over ${bottom} in column ${column}`,
    magicMove: (column: number) => `the magic piece in column ${column}`,
    hint: (move: string) => `Hint: ${move}.`,
  },
};
