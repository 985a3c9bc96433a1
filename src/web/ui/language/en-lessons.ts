/** The words of the lessons, the course and its drills. They are fetched with the list of lessons. */
export const enLessons = {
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
