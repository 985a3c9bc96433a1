import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, readdirSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import { expect, onTestFinished, test } from "vitest";
import { BUILT, columnas } from "../command.ts";

const NODE = `"${process.execPath}"`;
const scripted = (fault) => `${NODE} tests/arena/scripted-bot.js ${fault}`;
const hasPython = spawnSync("python3", ["--version"]).status === 0;

test("the table gives each bot's wins, its rate and its interval", () => {
  const { status, stdout } = columnas(["arena", "Giralda", "caracol", "--rounds", "4"]);
  expect(status).toBe(0);
  expect(stdout).toMatch(
    /Giralda +4 +100% +51% to 100%\nCaracol +0 +0% +0% to 49%\n4 rounds, median \d+ s\n$/,
  );
});

test("each round's replay verifies, with its winner in the right well", () => {
  const folder = mkdtempSync(join(tmpdir(), "columnas-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const replays = join(folder, "new");
  const played = columnas([
    "arena",
    "caracol",
    "giralda",
    "--rounds=2",
    "--seed=7",
    "--json",
    "--replays",
    replays,
  ]);
  expect(JSON.parse(played.stdout)).toMatchObject({ wins: [0, 2], rounds: [{ winner: 1 }, { winner: 1 }] });

  const files = readdirSync(replays).map((name) => join(replays, name));
  const verdicts = columnas(["verify", "--json", ...files])
    .stdout.trim()
    .split("\n");
  expect(verdicts.map((line) => JSON.parse(line))).toMatchObject([
    { ok: true, standard: true, seed: 7, match: { wins: [0, 1] } },
    { ok: true, standard: true, seed: 7, match: { wins: [1, 0] } },
  ]);
});

function expectToBeatCaracol(command) {
  const { stdout, stderr } = columnas([
    "arena",
    command,
    "caracol",
    "--rounds",
    "2",
    "--timeout",
    "50",
    "--json",
  ]);
  expect(stderr).toBe("");
  expect(JSON.parse(stdout)).toMatchObject({ wins: [2, 0], forfeit: null });
}

test.skipIf(!hasPython)("the Python starter beats Caracol", () =>
  expectToBeatCaracol("python3 examples/bot.py"),
);

test("the TypeScript starter beats Caracol", () =>
  expectToBeatCaracol(`${NODE} --import tsx examples/bot.ts`));

test.each([
  ["crash", "exited with status 3"],
  ["flood", 'flooded its output, beginning "xxx'],
  ["chatter", 'wrote "thinking", which is not JSON'],
  ["impossible", 'played "RGB@9", which is not one of its moves'],
])("a bot forfeits every round left by a fault: %s", (fault, cause) => {
  const { status, stdout, stderr } = columnas([
    "arena",
    scripted(fault),
    "caracol",
    "--rounds",
    "3",
    "--json",
  ]);
  expect(status).toBe(0);
  expect(JSON.parse(stdout)).toMatchObject({ wins: [0, 3], interval: [0, 1], forfeit: { bot: 0, round: 1 } });
  const [message, turn] = stderr.split("\n");
  expect(message).toContain(`forfeits in round 1: it ${cause}`);
  expect(JSON.parse(turn)).toMatchObject({ type: "turn", position: { board: { length: 6 } } });
});

test("a silent bot forfeits with a hint to flush, and gives its rival no win rate", () => {
  const { stdout, stderr } = columnas([
    "arena",
    "caracol",
    `${NODE} -e "process.stdin.resume()"`,
    "--timeout",
    "0.05",
  ]);
  expect(stderr).toMatch(
    /it gave no answer in 0.05 s\. .* must flush its output.*\. The turn was:\n\{"type":"turn"/,
  );
  expect(stdout).toMatch(/Caracol +20 +- +-\n.* 0 +- +-\n20 rounds, 20 by forfeit/);
});

// A process that outlived the arena would hold its standard error open, and these would never end.
test.skipIf(process.platform === "win32").each([
  ["by itself", "and-chatter", null],
  ["by Ctrl+C", "", "SIGINT"],
  ["by being killed", "", "SIGKILL"],
])("no process outlives an arena that ends %s", async (_, more, signal) => {
  const arena = spawn(process.execPath, [BUILT, "arena", scripted(`linger ${more}`), "caracol"]);
  const closed = once(arena, "close");
  const output = text(arena.stdout);
  expect(String(await once(arena.stderr, "data"))).toContain("lingering");
  if (signal) arena.kill(signal);
  expect(await closed).toEqual(signal ? [null, signal] : [0, null]);
  expect((await output).includes("by forfeit")).toBe(signal === null);
});

test.each([
  [["giralda", "chispa", "--rounds", "0"], "a whole number from 1 to"],
  [["giralda", "no-such-bot"], '"no-such-bot" is neither a command that can be run nor one of caracol,'],
  [["giralda", "chispa", "--replays", "package.json/replays"], "cannot save the replays"],
])("%j is bad usage", (args, cause) => {
  expect(columnas(["arena", ...args])).toEqual({
    status: 2,
    stdout: "",
    stderr: expect.stringContaining(cause),
  });
});
