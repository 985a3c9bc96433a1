/** The words for learning to build chains: the lens, the course and its drills, and the well read aloud. */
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

  course: {
    heading: "Building chains",
    about: "Twelve shapes, and drills from an empty well",
    stages: { outline: "over an outline", unaided: "unaided", random: "random pieces" },
    followOutline: "Put each piece on its outline.",
    withRandom: (steps: number, pieces: number) =>
      `Now the pieces are random. Make a chain of ${steps} within ${pieces} of them.`,
    drills: "Drills: from an empty well",
    drill: (steps: number) => `Build a chain of ${steps}`,
    drillTask: (pieces: number) => `You have ${pieces} pieces. The lens shows what is waiting.`,
    drillMoral: "Find a chain of two, keep its trigger open, and add a step at a time.",
    rate: (passed: number, tries: number, share: number) => `${passed} of ${tries}: ${share}%`,
    diagonalsCount: "Diagonals count too",
    missed: "Missed chains",
    aboutMissed: "Chains that got away in your own games. Each stays until you solve it.",
    toSolve: (count: number) => `To solve: ${count}`,
    searching: "Looking through your latest games…",
    noneMissed: "None just now. Play a game, and come back.",
    shapes: {
      splitColumn: {
        name: "The split column",
        task: "Stack one colour above and below a jewel that will clear.",
        moral: "Clear what is between them, and the column closes.",
      },
      rowDrop: {
        name: "The row that drops",
        task: "Leave one jewel of a row too high, on top of something that will clear.",
        moral: "A row that is out of line by one jewel is a step in waiting.",
      },
      rowPair: {
        name: "The falling pair",
        task: "Leave two jewels of a row too high, so that both fall together.",
        moral: "A clear under a pair brings both down beside the third.",
      },
      diagonalDrop: {
        name: "The diagonal that drops",
        task: "Leave one jewel of a diagonal too high, on top of something that will clear.",
        moral: "A diagonal hides well: only one of its jewels has to fall.",
      },
      diagonalPair: {
        name: "The sliding stair",
        task: "Leave two jewels of a diagonal too high, so that both fall into line.",
        moral: "Two jewels a step apart are a diagonal in waiting.",
      },
      dump: {
        name: "Dumping a piece",
        task: "A chain is waiting, but these pieces cannot set it off. Put them where they do no harm.",
        moral: "Keep a column for useless pieces, away from the trigger.",
      },
      tail: {
        name: "A step at the tail",
        task: "A chain of two is waiting. Add jewels that its last step will bring into line.",
        moral: "Ask what falls after the last step, and build a line for it.",
      },
      diagonalTail: {
        name: "A diagonal tail",
        task: "A chain of two is waiting. Make its last step drop a jewel into a diagonal.",
        moral: "Most steps of a long chain are diagonals, so look for one first.",
      },
      head: {
        name: "Burying the trigger",
        task: "Cover the trigger’s cell, so that another line has to clear before it.",
        moral: "Bury the trigger under a new line, and that line becomes step one.",
      },
      twoTails: {
        name: "Tail upon tail",
        task: "A chain of two is waiting. Add two steps at its end, and leave the trigger open.",
        moral: "The tail is the safe end: the chain can be set off at any time.",
      },
      twoHeads: {
        name: "Head upon head",
        task: "A chain of two is waiting. Bury its trigger, and then bury the new one.",
        moral: "Each new head climbs, so watch the rim.",
      },
      together: {
        name: "All together",
        task: "Add a step at the tail, dump a piece, add a step at the head, and set it off.",
        moral: "For each piece, ask: tail, head, or dump?",
      },
    },
  },
};
