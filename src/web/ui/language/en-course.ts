/** The words for learning to build chains: the lens, and the well read aloud. */
export const enCourse = {
  lens: {
    setsOff: (steps: number) => `sets off ${steps}`,
    keeps: (steps: number) => `keeps ${steps}`,
    breaks: "breaks it",
    loses: "tops out",
    blocksNext: "blocks the next",
    hintGoal: "Hints build a chain of",
    reasons: {
      loses: "Every move in reach tops out",
      blocksNext: "No move in reach leaves room for the next piece",
      setsOff: (steps: number) => `Sets off a chain of ${steps}`,
      grows: (from: number, to: number) => `Grows the chain from ${from} to ${to}`,
      keeps: (steps: number) => `Leaves your chain of ${steps} open`,
      rebuilds: "Covers the trigger, to build on",
      room: "Clears a line to make room",
      prepares: "Puts like colours together",
    },
  },

  reading: {
    howTo: (key: string) => `Press ${key} to hear the piece and the stacks.`,
    piece: (jewels: string, column: number, height: number) =>
      `Piece, from the top: ${jewels}. Column ${column}, over a stack of ${height}.`,
    stacks: (height: number) => `Stacks, from the floor up; the rim is at ${height}.`,
    stack: (column: number, jewels: string) => `${column}: ${jewels}.`,
    waiting: (steps: number, colour: string, column: number) =>
      `A chain of ${steps} waits for ${colour} in column ${column}.`,
    cleared: "One line cleared.",
  },
};
