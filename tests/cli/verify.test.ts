import { expect, test } from "vitest";
import { columnas } from "../command.ts";
import { BACKUP, forged, REPLAYS, replayText } from "../replay/files.ts";

const TEXT = replayText("arcade");
const { score, board } = JSON.parse(TEXT).result;

test("every saved replay verifies, with one line for each", () => {
  const { status, stdout } = columnas(["verify", "--json", ...REPLAYS]);
  const lines = stdout.trim().split("\n").map(JSON.parse);
  expect(status).toBe(0);
  expect(lines).toMatchObject(REPLAYS.map((file) => ({ ok: true, file })));
});

test("without --json it tells the result and draws the well", () => {
  expect(columnas(["verify", "-"], { input: TEXT }).stdout).toMatch(
    new RegExp(`ok, ${score} points.*[ROYGBP]`, "s"),
  );
});

test.each([
  ["edited", TEXT.replace(`"score":${score}`, '"score":999999')],
  ["forged", forged(TEXT, ({ result }) => result.board.pop())],
])("an %s result is status 1, with the true one", (_, input) => {
  const { status, stdout } = columnas(["verify", "--json", "-"], { input });
  expect([status, JSON.parse(stdout)]).toMatchObject([1, { ok: false, score, board }]);
});

test("a bad file is status 2, and does not stop the others", () => {
  const { status, stdout, stderr } = columnas(["verify", "--json", BACKUP, "-", "none.json", REPLAYS[0]], {
    input: TEXT.slice(0, 200),
  });
  expect([status, JSON.parse(stdout).ok]).toEqual([2, true]);
  expect(stderr.trim().split("\n")).toEqual([
    `${BACKUP}: it is a backup, not a replay`,
    "(standard input): it is cut short or garbled",
    "none.json: there is no such file",
  ]);
});
