/** Why the server refuses something, with its HTTP status and its cause in English. The page has its own words for each. */
export const REFUSALS = {
  outdated: [426, "this page and the server are of different releases; reload the page"],
  unavailable: [503, "the server cannot take players just now"],
  closing: [503, "the server is shutting down"],
  unknownPlayer: [401, "the token is missing, or belongs to no player here"],
  badRequest: [400, "the request is not one that the server reads"],
  tooLarge: [413, "the request is larger than the limit"],
  tooMany: [429, "too many requests"],
  tooManySockets: [429, "this address has as many sockets open as it may"],
  tooManyTabs: [429, "this player has as many sockets open as they may"],
  notFound: [404, "there is no such thing here"],
  noRoom: [404, "no open room has that code"],
  roomFull: [409, "the room has as many watchers as it can take"],
  replaced: [409, "this player has gone on in another tab"],
  badMessage: [400, "a message was not one that the server reads"],
  tooFast: [429, "messages or inputs came faster than the limits allow"],
  idle: [408, "nothing has happened in the room for a long time"],
  notListed: [403, "this player has not joined the leaderboards"],
  badTicket: [409, "the ticket is not this player's, or has been used"],
  tooEarly: [422, "the game has more ticks than the time since its ticket was issued"],
  badGame: [
    422,
    "the inputs are not one whole game that ranks in that table, or its date is too far from today",
  ],
  copied: [409, "the inputs are those of another player's entry"],
  nameLength: [400, "a name has from 1 to 20 characters"],
  nameCharacters: [400, "a name may not have invisible characters, and needs a letter or a digit"],
  nameRude: [400, "that name is not allowed"],
} as const;

export type Refusal = keyof typeof REFUSALS;

export function isRefusal(name: unknown): name is Refusal {
  return typeof name === "string" && Object.hasOwn(REFUSALS, name);
}

export class RefusalError extends Error {
  readonly refusal: Refusal;
  /** The seconds until a rate limit lets the caller in again. */
  readonly retryAfter: number | undefined;

  constructor(refusal: Refusal, retryAfter?: number) {
    super(
      REFUSALS[refusal][1] + (retryAfter === undefined ? "" : `; try again ${formatWait(retryAfter, "en")}`),
    );
    this.refusal = refusal;
    this.retryAfter = retryAfter;
  }
}

/** Such as "in 42 minutes". The wait is rounded up, so that whoever follows it is let in. */
export function formatWait(seconds: number, language: string): string {
  const words = new Intl.RelativeTimeFormat(language);
  return seconds < 60
    ? words.format(Math.ceil(seconds), "second")
    : words.format(Math.ceil(seconds / 60), "minute");
}
