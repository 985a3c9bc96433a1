// What the server has said of the latest games that were sent to the leaderboards.

import type * as v from "valibot";
import { isRefusal, type Refusal } from "../../online/refusal.ts";
import { RECENT_REPLAYS } from "./tables.ts";
import { answers, changeTickets, type Places } from "./tickets.ts";

/** A game's places, or why it has none. */
export type Answer = v.InferOutput<typeof Places> | Refusal;

export function answerTo(id: string): Answer | undefined {
  const answer = answers.value.find(({ game }) => game === id)?.answer;
  return typeof answer === "object" || isRefusal(answer) ? answer : undefined;
}

/** Keeps the answer, so that a reload of the results shows it. */
export function keepAnswer(game: string, answer: Answer): void {
  const latest = [...answers.peek(), { game, answer }].slice(-RECENT_REPLAYS);
  changeTickets({ answers: latest });
  answers.value = latest;
}
