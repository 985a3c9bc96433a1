import { mkdir, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { type Command, InvalidArgumentError, Option } from "commander";
import { DEFAULTS, MAX_ROUNDS, MAX_TIMEOUT, NAMES } from "../arena/settings.ts";
import { MAX_SEED } from "../engine/random.ts";
import { MAX_WELLS } from "../engine/rules.ts";
import type { Replay } from "../formats/replay.ts";
import { makeReplayFile } from "../formats/replay-file.ts";
import { describeArena } from "./describe-arena.ts";
import { count, isSystemError, print, reportError } from "./output.ts";
import { createProgress } from "./progress.ts";

interface ArenaOptions {
  readonly rounds: number;
  readonly seed: number;
  readonly replays?: string;
  readonly pace: string;
  readonly timeout: number;
  readonly json?: true;
}

const HELP = `
A bot is one of ${NAMES.join(", ")},
or a command line that answers each line of JSON with one of its own:

  columnas arena "python3 bot.py" chispa --rounds 100
  columnas arena "python3 bot.py" chispa chispa granada

A bot that crashes, hangs, floods its output or names an impossible move
forfeits the rounds that are left; in a party, the others play on.
docs/arena.md has the protocol.`;

function wholeNumber(min: number, max: number) {
  return (text: string): number => {
    if (/^\d+$/.test(text) && Number(text) >= min && Number(text) <= max) return Number(text);
    throw new InvalidArgumentError(`It must be a whole number from ${min} to ${max}.`);
  };
}

function seconds(text: string): number {
  if (Number(text) > 0 && Number(text) <= MAX_TIMEOUT) return Number(text);
  throw new InvalidArgumentError(`It must be a number of seconds, above 0 and up to ${MAX_TIMEOUT}.`);
}

export function addArena(program: Command): void {
  program
    .command("arena")
    .description("play duels or parties between bots, the game's own or yours")
    .argument("<bot>", "an opponent's name, or a command line in quotes")
    .argument("<rivals...>", `the same: one for a duel, or 2 to ${MAX_WELLS - 1} for a party`)
    .option("--rounds <n>", "how many; draws do not count", wholeNumber(1, MAX_ROUNDS), DEFAULTS.rounds)
    .option(
      "--seed <n>",
      "the first seed; a duel plays each from both sides",
      wholeNumber(0, MAX_SEED),
      DEFAULTS.seed,
    )
    .option("--replays <dir>", "save each round's replay in this folder")
    .addOption(
      new Option("--pace <name>", "whose hands play a command's moves").choices(NAMES).default(DEFAULTS.pace),
    )
    .option("--timeout <seconds>", "how long a command has for each answer", seconds, DEFAULTS.timeout)
    .option("--json", "print one line of JSON")
    .addHelpText("after", HELP)
    .action(async (bot: string, rivals: string[], options: ArenaOptions) => {
      try {
        await play([bot, ...rivals], options);
      } catch (error) {
        if (error instanceof RangeError) reportError(`columnas: ${error.message}`);
        else if (isSystemError(error)) reportError(`columnas: cannot save the replays: ${error.message}`);
        else throw error;
      }
    });
}

async function play(bots: readonly string[], { replays, json, ...settings }: ArenaOptions): Promise<void> {
  const { reportOf, runArena } = await import("../arena/arena.ts");
  if (replays !== undefined) await mkdir(replays, { recursive: true });
  const progress = createProgress(settings.rounds);
  async function onRound(replay: Replay, number: number): Promise<void> {
    progress.show(number);
    const name = `round-${String(number).padStart(String(settings.rounds).length, "0")}.json`;
    if (replays !== undefined) await writeFile(join(replays, name), makeReplayFile(replay));
  }
  const outcome = await runArena(bots, { ...settings, onRound }).finally(progress.clear);

  const { rounds, draws, forfeits } = outcome;
  for (const { message } of forfeits) console.error(`columnas: ${message}`);
  if (rounds.length < settings.rounds)
    console.error(`columnas: stopped after ${count(draws, "draw")}; two bots that play alike always draw`);
  const lines = json ? [JSON.stringify(reportOf(outcome))] : describeArena(outcome);
  for (const line of lines) await print(line);
}
