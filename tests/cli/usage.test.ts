import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { columnas } from "../command.ts";

test("--version is the package's", () => {
  const { version } = JSON.parse(readFileSync("package.json", "utf8"));
  expect(columnas(["--version"])).toEqual({ status: 0, stdout: `${version}\n`, stderr: "" });
});

test.each([
  [["--help"], /--port.*--host.*--no-open.*resolve/s],
  [["resolve", "--help"], /--json.*moves: BGR@3/s],
])("%j helps", (args, words) => {
  expect(columnas(args)).toMatchObject({ status: 0, stdout: expect.stringMatching(words) });
});

test.each([
  [["reslove"], 'unknown command "reslove"; try: resolve'],
  [["bot", "--skill", "6", "-"], "Allowed choices are 1, 2, 3, 4, 5"],
  [["bot", "--aim", "win", "-"], "Allowed choices are survive, chain"],
  [["--colour"], "unknown option '--colour'"],
  [["resolve"], "missing required argument 'file'"],
  [["--port", "70000"], "A port is a whole number from 0 to 65535"],
  [["--port", "http"], "A port is a whole number from 0 to 65535"],
  [["--host", ""], "A host is a name or an address"],
])("%j is bad usage", (args, cause) => {
  expect(columnas(args)).toEqual({ status: 2, stdout: "", stderr: expect.stringContaining(cause) });
});
