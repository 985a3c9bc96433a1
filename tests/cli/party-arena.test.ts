import { readdirSync, rmSync } from "node:fs";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { type ArenaTurn, createBot, playArena } from "../../src/library/index.ts";
import { columnas, tempFolder } from "../command.ts";

const NODE = `"${process.execPath}"`;

/** These bots top out within a few pieces, which keeps the rounds short. */
const playsMove = (index: number) => (turn: ArenaTurn) => turn.moves.at(index) ?? turn.moves.at(0) ?? "";

function replayFolder(): string {
  const folder = tempFolder();
  onTestFinished(() => rmSync(folder, { recursive: true }));
  return folder;
}

function verifyAll(folder: string) {
  const { stdout } = columnas(["verify", "--json", ...readdirSync(folder).map((name) => join(folder, name))]);
  return stdout
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));
}

test("a party gives each bot its wins and places, and its replays verify with the same places", () => {
  const folder = replayFolder();
  const args = ["caracol", "chispa", "caracol", "--rounds=2", "--seed=7", "--json", "--replays", folder];
  const { wins, rounds } = JSON.parse(columnas(["arena", ...args]).stdout);
  expect(wins).toEqual([0, 2, 0]);
  for (const { winner, places } of rounds) expect([winner, places.toSorted()]).toEqual([1, [1, 2, 3]]);
  expect(verifyAll(folder)).toMatchObject([
    { ok: true, standard: true, mode: "party", seed: 7, match: { places: rounds[0].places } },
    { ok: true, standard: true, mode: "party", seed: 8, match: { places: rounds[1].places } },
  ]);
});

test("a bot that crashes is last in every round, and the others play on", () => {
  const folder = replayFolder();
  const bots = [`${NODE} tests/arena/scripted-bot.js crash`, "caracol", "chispa"];
  const { status, stdout, stderr } = columnas(["arena", ...bots, "--rounds=2", "--replays", folder]);
  expect(status).toBe(0);
  expect(stderr).toContain("forfeits in round 1: it exited with status 3");
  expect(stdout).toMatch(/^bot +wins +win rate +mean place +95% interval\n/);
  expect(stdout).toMatch(
    /crash +0 +0% +3\.0 .*\nCaracol +0 +0% +2\.0 .*\nChispa +2 +100% +1\.0 .*\n2 rounds, median/,
  );
  expect(verifyAll(folder)).toMatchObject([{ ok: true }, { ok: true }]);
});

test("a command that cannot be found stops a party after one round", () => {
  const folder = replayFolder();
  const { status, stderr } = columnas(["arena", "caracol", "caracol", "no-such-bot", "--replays", folder]);
  expect([status, readdirSync(folder)]).toEqual([2, []]);
  expect(stderr).toContain('"no-such-bot" is neither a command that can be run');
});

test("41 bots are bad usage", () => {
  expect(columnas(["arena", ...Array(41).fill("caracol")])).toEqual({
    status: 2,
    stdout: "",
    stderr: "columnas: the arena takes 2 to 40 bots, not 41\n",
  });
});

test("the library plays 40 bots, and refuses one", async () => {
  const bots = Array.from({ length: 40 }, (_, bot) => (bot === 39 ? "chispa" : playsMove(0)));
  // The 39 that play alike go out on one tick, and share a place.
  expect(await playArena(bots, { rounds: 1 })).toMatchObject({
    wins: [...Array(39).fill(0), 1],
    rounds: [{ winner: 39, places: [...Array(39).fill(2), 1] }],
  });
  await expect(playArena(["chispa"])).rejects.toThrow("the arena takes 2 to 40 bots, not 1");
});

test("a bot's attack reaches its `rival`, to whom it is the `attacker`", async () => {
  const keepsLow = createBot({ skill: 3 });
  const turns: ArenaTurn[][] = [[], [], []];
  // Only the first bot attacks, so only its target gets crush rows.
  const bots = turns.map((own, bot) => (turn: ArenaTurn) => {
    own.push(turn);
    return { move: turn.ticks < 1200 ? keepsLow(turn) : playsMove(bot)(turn), attack: bot === 0 };
  });
  await playArena(bots, { rounds: 1 });
  const hasSeenRows = (pick: (turn: ArenaTurn) => { floor: number }) =>
    turns.map((own) => own.some((turn) => turn.ticks < 1200 && pick(turn).floor > 0));
  const target = hasSeenRows((turn) => turn).indexOf(true);
  expect([1, 2]).toContain(target);
  expect(hasSeenRows(({ rival }) => rival)).toEqual([true, false, false]);
  // In a ring of three, the first bot's target attacks the remaining bot.
  expect(hasSeenRows(({ attacker }) => attacker)).toEqual([false, target === 2, target === 1]);
});

test("bots that forfeit share last place, and the one that is left wins the remaining rounds unplayed", async () => {
  const hangs = () => new Promise<string>(() => {});
  const throws = () => Promise.reject(new Error("oops"));
  expect(await playArena([hangs, "caracol", throws], { rounds: 2, timeout: 0.01 })).toMatchObject({
    wins: [0, 2, 0],
    rounds: [{ places: [2, 1, 2] }, { places: [2, 1, 2], ticks: 0 }],
    interval: [0, 1],
    forfeit: { bot: 0 },
    forfeits: [
      { bot: 0, round: 1, message: expect.stringContaining("gave no answer") },
      { bot: 2, round: 1, message: expect.stringContaining("threw Error: oops") },
    ],
  });
});
