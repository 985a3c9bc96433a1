/** A finished game of Classic, as the history holds it. A higher `number` is a later game. */
export function summary(number, changes = {}) {
  return {
    id: `game-${number}`,
    mode: "classic",
    table: "classic.0",
    seed: number,
    seedWasChosen: false,
    startedAt: 1000 * number,
    savedAt: 1000 * number + 500,
    ending: "toppedOut",
    score: 100,
    ticks: 600,
    jewels: 9,
    pieces: 10,
    longestChain: 2,
    chainAt: 4,
    seats: [{ kind: "person", well: 0 }],
    wins: null,
    place: null,
    puzzle: null,
    hasReplay: true,
    isStandard: true,
    isUnranked: false,
    ...changes,
  };
}
