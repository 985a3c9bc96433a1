/** The words for lessons, puzzles and the editor. */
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
    lessons: {
      move: {
        name: "Moving",
        task: "Drop each piece in the gap between jewels of its colour.",
        moral: "Three or more alike in a line clear.",
      },
      cycle: {
        name: "Cycling",
        task: "Cycle until red is at the bottom, and drop it.",
        moral: "Any of a piece’s three jewels can go at the bottom.",
      },
      diagonal: {
        name: "Diagonals",
        task: "Carry the yellow slope on, one step higher.",
        moral: "Diagonals count, and are the easiest lines to miss.",
      },
      longLines: {
        name: "Four and five",
        task: "Fill the gap in the blue row, and then in the green.",
        moral: "A line of four scores double, and a line of five triple.",
      },
      chainOfTwo: {
        name: "A chain of two",
        task: "Clear the reds, and watch where the greens fall.",
        moral: "Jewels that fall into line clear too: that is a chain.",
      },
      chainOfThree: {
        name: "A chain of three",
        task: "Red at the bottom again. Its blue will be wanted last.",
        moral: "Build a line one row out of place, and let a clear put it right.",
      },
      magic: {
        name: "The magic piece",
        task: "It clears every jewel like the one that it lands on. Try purple.",
        moral: "Aim the magic at the colour that is holding the others apart.",
      },
      blocking: {
        name: "Blocking",
        task: "Drop the piece to fill your meter. Caracol will strike: wait for the ▲ warning, then attack before the rows rise.",
        moral:
          "Attack also defends. Each of your rows blocks two that have reached you, and the rest are sent.",
      },
      saving: {
        name: "Saving up",
        task: "Six rows will win. Drop four pieces for four charges, and only then attack.",
        moral: "Four charges one by one make four rows, and all at once six. Saving pays.",
      },
      danger: {
        name: "Out of danger",
        task: "Nothing fits under the rim. Only a clear can save you: find the reds.",
        moral:
          "The rim is judged last, so a clear above it still saves you. That was the last lesson; the puzzles come next.",
      },
    },
  },
};
