/** The bot's words: Watch, hints and the review. */
export const enCoach = {
  coach: {
    watch: "Watch",
    aboutWatch: "The bot builds long chains, and sets them off",
    theBot: "The bot",
    waiting: "Chain waiting",
    pressAny: "Press a key, or tap, to play",
    failed: "The bot did not load. Check your connection.",
    colours: ["red", "orange", "yellow", "green", "blue", "purple"],
    move: (top: string, middle: string, bottom: string, column: number) =>
      `${top} over ${middle} over ${bottom} in column ${column}`,
    magicMove: (column: number) => `the magic piece in column ${column}`,
    hint: (move: string, steps: number) => `Hint: ${move}.${steps > 1 ? ` A chain of ${steps}.` : ""}`,
  },

  review: {
    heading: "Review",
    working: "Going over your moves…",
    cancel: "Cancel",
    highestStack: "Highest stack",
    crushRows: "Crush rows",
    chains: "Chain set off",
    summary: (pieces: string, chain: number) => `Pieces: ${pieces}. Longest chain: ${chain}.`,
    points: "Turning point",
    nothing: "No turning points: the coach found no move that was clearly better than yours.",
    piece: (number: string) => `Piece ${number}`,
    round: (number: number) => `Round ${number}`,
    yours: "Your move",
    better: "Better",
    tryAgain: "Try it again",
    backToIt: "Back to the review",
    kinds: {
      lost: "The move that lost it",
      leftNoRoom: "No room for the next",
      missedWin: "The win was there",
      leftSolution: "The wrong turning",
      missedChain: "A chain got away",
      spoiledChain: "A chain was spoiled",
      neared: "Too near the rim",
    },
    lost: (move: string) =>
      `Your move left a jewel above the rim. With ${move}, there was room for this piece and the next.`,
    leftNoRoom: (move: string) =>
      `After your move, the next piece fitted nowhere. With ${move}, there was room for both.`,
    missedWin: (move: string) => `Playing ${move} wins at once.`,
    leftSolution: (move: string) =>
      `After your move there was no solution. There is one that goes on with ${move}.`,
    missedChain: (move: string, steps: number, jewels: number) =>
      `Playing ${move} sets off a chain of ${steps}, and clears ${jewels} jewels. After your move, it was gone.`,
    broken: "A chain was waiting for one jewel, and your move broke it. ",
    cutShort: (steps: number) => `Your move set off a chain of ${steps}, and lost a much longer one. `,
    spoiledChain: (move: string, steps: number, colour: string, column: number) =>
      `After ${move}, one ${colour} jewel in column ${column} sets off a chain of ${steps}.`,
    neared: (move: string, yours: number, better: number) =>
      `Your move left a stack ${yours} high. With ${move}, the highest is ${better}.`,
  },
};
