/** The words for puzzles and the editor. */
export const enPuzzles = {
  puzzles: {
    heading: "Puzzles",
    offer: "New here?",
    offerMore: "Lessons",
    pack: "Pack",
    packs: {
      lessons: "Lessons",
      patio: "Patio",
      fountain: "Fountain",
      garden: "Garden",
      gallery: "Gallery",
      tower: "Tower",
      palace: "Palace",
      versus: "Versus",
    },
    progress: (solved: number, all: number) => `${solved} of ${all} solved`,
    solved: "solved",
    next: "Next",
    tryAgain: "Try again",
    showSolution: "Solution",
    hintColumn: (column: number) => `Hint: column ${column}. Ask again for the move.`,
    noHelp: {
      none: "No solution",
      wrongTurn: "No solution from here: undo a move",
      tooLarge: "Too large to solve",
      failed: "The solver did not load",
    },
  },
};
