// The server's HTTP routes. Nothing here needs a page, so the tests and the benchmark use it too.

import { type MatchResult, PROTOCOL, PROTOCOL_HEADER, VOID_RESULT } from "../../../online/protocol.ts";
import { isRefusal, type Refusal } from "../../../online/refusal.ts";

/** Why something online has failed. With `noServer`, nothing answered as a Columnas server does. */
export type Fault = Refusal | "noServer";

export class OnlineError extends Error {
  readonly fault: Fault;

  constructor(fault: Fault) {
    super(fault);
    this.fault = fault;
  }
}

export function faultOfError(error: unknown): Fault {
  return error instanceof OnlineError ? error.fault : "noServer";
}

export interface Server {
  /** The address of the folder that the game is served from. */
  readonly url: string;
  readonly token: string;
}

const TIMEOUT_MS = 10_000;

/** When the rate limit that last refused this page ends, by `Date.now`. */
let limitEndsAt = 0;

/** The wait that the latest `tooMany` still asks for. It is 0 once that is over. */
export function secondsToWait(): number {
  return Math.max((limitEndsAt - Date.now()) / 1000, 0);
}

/** Rejects with an `OnlineError`. */
export async function request<Answer>(
  { url, token }: Server,
  method: "GET" | "POST" | "PUT" | "DELETE",
  path: string,
  body?: object,
): Promise<Answer> {
  try {
    const response = await fetch(new URL(`api/${path}`, url), {
      method,
      headers: { Authorization: `Bearer ${token}`, [PROTOCOL_HEADER]: PROTOCOL },
      body: body ? JSON.stringify(body) : null,
      signal: AbortSignal.timeout(TIMEOUT_MS),
    });
    const answer = await response.json();
    if (response.ok) return answer;
    if (answer.error === "tooMany") limitEndsAt = Date.now() + 1000 * (answer.retryAfter ?? 0);
    throw new OnlineError(isRefusal(answer.error) ? answer.error : "noServer");
  } catch (error) {
    throw new OnlineError(faultOfError(error));
  }
}

/** How a match ended. Null while it is being played, and when the server cannot be asked. */
export function fetchResult(server: Server, id: string): Promise<MatchResult | null> {
  // A void match is not stored.
  return request<MatchResult | null>(server, "GET", `matches/${id}`).catch((error) =>
    faultOfError(error) === "notFound" ? VOID_RESULT : null,
  );
}
