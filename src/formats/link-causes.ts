/** Why a link is refused, in English. The page has the same table in its other languages. */
export const LINK_CAUSES = {
  garbled: () => "Part of it is cut off or garbled. Try copying the whole link again.",
  unknownKey: (key: string) =>
    `${key} is not part of a link: use mode, seed, level, skill, scene, lang, position, replay, race, or an option of the mode.`,
  repeatedKey: (key: string) => `It gives ${key} twice.`,
  noMode: () => "It names no mode and no position.",
  notWithPosition: (key: string) => `${key} cannot go with a position, which has its own.`,
  notWith: (key: string, other: string) => `${key} cannot go with ${other}.`,
  notOneOf: (key: string, text: string, values: string) => `${key} is ${text}, but can only be: ${values}.`,
  notInRange: (key: string, text: string, least: number, most: number) =>
    `${key} is ${text}, but must be a whole number from ${least} to ${most}.`,
  badPosition: (line: number | null, cause: string) =>
    line === null ? `In its position, ${cause}.` : `Line ${line} of its position: ${cause}.`,
  badReplay: (cause: string) => `Its replay cannot be played: ${cause}.`,
  raceOfMatch: () => "Its replay is of a match, and only a game in one well can be raced.",
  alreadyOver: () => "The moves of its position end the game, so there is nothing left to play.",
  goalWithoutPieces: () => "Its position has a goal, but no pieces to reach it with.",
};
