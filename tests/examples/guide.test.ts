import { existsSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { expect, test } from "vitest";
import { borrar, buscarTrios, caer, crearTablero, resolver, type Tablero } from "../../examples/columnas.ts";
import { primerIntento } from "../../examples/primer-intento.ts";
import { playArena } from "../../src/library/arena.ts";
import { rowsOf } from "./rows.ts";

const read = (path: string) => readFileSync(path, "utf8");
const GUIDE = read("docs/guia.md");
const BLOCKS = [...GUIDE.matchAll(/^```(.*)\n([^`]*(?:`[^`]+)*)^```$/gm)];
const blocksIn = (language: string) =>
  BLOCKS.filter((block) => block[1] === language).map((block) => block[2]);

test("every block is of a kind that is checked here", () => {
  expect(["ts", "text", "sh"].flatMap(blocksIn)).toHaveLength(GUIDE.match(/```/g).length / 2);
});

test("every block of TypeScript is in an example file", () => {
  const unindented = (code: string) => `\n${code.replace(/^ +/gm, "")}`;
  const files = ["columnas", "primer-intento", "mi-bot"].map((name) =>
    unindented(read(`examples/${name}.ts`)),
  );
  expect(blocksIn("ts").filter((code) => !files.some((file) => file.includes(unindented(code))))).toEqual([]);
});

test("every command is an npm script", () => {
  const { scripts } = JSON.parse(read("package.json"));
  for (const command of blocksIn("sh")) expect(scripts).toHaveProperty(command.match(/^npm run (\w+)/)[1]);
});

const clear = (board: Tablero) => borrar(board, buscarTrios(board).flat());
const step = (board: Tablero) => caer(clear(board));

/** What each heading claims about the first board of its figure. */
const CLAIMS = {
  "al posar": (board: Tablero) => board,
  "primer intento": primerIntento,
  correcto: (board: Tablero) => resolver(board, 0).tablero,
  "tras borrar": clear,
  "tras caer": step,
  "paso 1": step,
  "paso 2": (board: Tablero) => step(step(board)),
};

const FIGURES = blocksIn("text").map((text) => {
  const [headings, ...rows] = text
    .trim()
    .split("\n")
    .map((line) => line.split(/ {2,}/));
  const boards = Object.fromEntries(headings.map((name, index) => [name, rows.map((row) => row[index])]));
  return { boards, start: crearTablero(rows[0][0].length, boards["al posar"]) };
});

test.each(FIGURES)("the boards of figure %# are what their headings say", ({ boards, start }) => {
  for (const [name, rows] of Object.entries(boards))
    expect(rowsOf(CLAIMS[name](start), rows.length), name).toEqual(rows);
});

test("the first attempt clears a lone triple, and fails in its three figures", () => {
  expect(rowsOf(primerIntento(crearTablero(3, ["B..", "RRR"])))).toEqual(["B.."]);
  const failures = FIGURES.filter(({ boards }) => "primer intento" in boards);
  expect(failures).toHaveLength(3);
  for (const { boards } of failures) expect(boards["primer intento"]).not.toEqual(boards.correcto);
});

test("the chain scores what the guide says", () => {
  const { start } = FIGURES.find(({ boards }) => "paso 2" in boards);
  expect(GUIDE).toContain(`cadena da ${resolver(start, 0).puntos} puntos`);
});

test("the guide's bot beats its rival in the arena", async () => {
  const [, args, rival] = GUIDE.match(/^npm run arena -- "node (.+)" (\w+)$/m);
  const result = await playArena(`"${process.execPath}" ${args}`, rival, { rounds: 1, timeout: 50 });
  expect(result).toMatchObject({ wins: [1, 0], forfeit: null });
});

test.each(["docs/guia.md", "README.es.md"])("the links of %s lead to files", (page) => {
  const paths = [...read(page).matchAll(/\]\(([\w./-]+\.\w+|LICENSE)[#)]/g)].map((link) => link[1]);
  expect(paths.filter((path) => !existsSync(join(dirname(page), path)))).toEqual([]);
});
