import { expect, test } from "vitest";
import { mean } from "../../bench/statistics.ts";
import { hashState } from "../../src/engine/hash.ts";
import { playUntil, startPlayback } from "../../src/formats/tape.ts";
import { playRound } from "../bot-round.ts";

test("one attacks a row at a time, and the next saves up and beats it; their inputs alone replay the round", () => {
  const { winner, attacks, runner } = playRound([2, 3], 1);
  expect(winner).toBe(1);
  expect(mean(attacks[0])).toBeLessThan(1.5);
  expect(mean(attacks[1])).toBeGreaterThan(3);
  const { recorder, state } = runner;
  expect(hashState(playUntil(startPlayback(recorder), recorder))).toBe(hashState(state));
});

test("two that are alike do not mirror each other", () => {
  const { attacks } = playRound([1, 1], 1);
  expect(attacks[0]).not.toEqual(attacks[1]);
});
