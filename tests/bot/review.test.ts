import { expect, test } from "vitest";
import { bestMove } from "../../src/bot/choose.ts";
import { judge } from "../../src/bot/judge.ts";
import { recordSolution } from "../../src/bot/record-solution.ts";
import { reviewGame } from "../../src/bot/review.ts";
import { traceMove } from "../../src/bot/trace.ts";
import { playUntimed, seededPieces } from "../../src/bot/untimed-game.ts";
import { wellOf } from "../../src/engine/board.ts";
import { makeJewel } from "../../src/engine/jewel.ts";
import { makeMove, parseMove } from "../../src/engine/piece.ts";
import { reachableMoves } from "../../src/engine/reach.ts";
import { soloGame } from "../../src/engine/state.ts";
import { replayOf } from "../../src/formats/replay.ts";
import { makeReplayFile, parseReplayFile, parseReplayLink } from "../../src/formats/replay-file.ts";
import { createRecorder, playUntil, record, startPlayback } from "../../src/formats/tape.ts";
import { retryFrom } from "../../src/modes/practice.ts";
import { modeRules } from "../../src/modes/setup.ts";
import { setupIn } from "../engine/games.ts";
import { columnsOf, referenceMove, referenceResolve } from "../engine/reference.ts";
import { faultText, replayText } from "../replay/files.ts";
import { observationIn } from "./observations.ts";

function verdictOn(file, move, couldReach = () => true) {
  const observation = observationIn(file);
  const verdict = judge({ observation, played: traceMove(observation, parseMove(move)), couldReach });
  return verdict && `${verdict.kind} ${makeMove(verdict.better)}`;
}

function reviewOf(name, replay = parseReplayFile(replayText(name))) {
  const progress = reviewGame(replay, 0);
  const shares = [];
  let step = progress.next();
  for (; !step.done; step = progress.next()) shares.push(step.value);
  return { ...step.value, shares };
}

const CHAIN = "pieces: BGR YYP\nY.....\nRR.GG.";
const TOWER = "size: 3x6\npieces: RGB YYP\n.O.\n.P.\n.O.\n.P.";

test("burying a chain that was there is a missed chain", () => {
  expect(verdictOn(CHAIN, "BGR@2")).toBe("missedChain BGR@3");
});

test("putting it off is not", () => {
  expect(verdictOn(CHAIN, "BGR@6")).toBeNull();
});

test("nor is a chain that there was no time to reach", () => {
  expect(verdictOn(CHAIN, "BGR@2", ({ column }) => column !== 2)).toBeNull();
});

test("a move that loses is shown beside one that does not", () => {
  expect(verdictOn(TOWER, "RGB@2")).toMatch(/^lost ...@[13]$/);
});

test("so is one that leaves no room for the next piece", () => {
  expect(verdictOn("size: 3x4\npieces: RGB YYP\nO.O\nP.P", "GBR@2")).toBeNull();
  expect(verdictOn("size: 3x4\npieces: RGB YGP\nO.R\nP.R", "RGB@2")).toBe("leftNoRoom GBR@3");
});

test("where every move loses, none is blamed", () => {
  expect(verdictOn("size: 3x3\npieces: RGB YYP\nOPO\nYOY", "RGB@2")).toBeNull();
});

test("every claim about a beginner's games holds under the plain rules", () => {
  const kinds = new Set();
  for (let seed = 0; seed < 25; seed++) {
    const choose = (observation) => {
      const move = bestMove(observation, { aim: "survive", skill: 1 });
      const played = traceMove(observation, move);
      const verdict = judge({ observation, played, couldReach: () => true });
      if (!verdict) return move;
      kinds.add(verdict.kind);
      const { board, chains, over } = referenceResolve({
        ...observation,
        level: 0,
        rows: observation.board,
        moves: [makeMove(verdict.better)],
      });
      expect([over, chains[1].length, board]).toEqual([false, verdict.better.steps, verdict.better.after]);
      const rows = referenceResolve({
        ...observation,
        level: 0,
        rows: observation.board,
        moves: [makeMove(move)],
      }).board;
      if (verdict.kind === "neared") expect(rows.length - board.length).toBeGreaterThanOrEqual(3);
      if (verdict.kind === "missedChain") {
        const again = reachableMoves(wellOf(observation, rows), observation.piece, observation.entryRow).map(
          makeMove,
        );
        const steps = again.map((later) => referenceMove(columnsOf(rows, 6), later, 0).chain.length);
        expect(Math.max(...steps)).toBeLessThan(verdict.better.steps);
      }
      if (verdict.waiting) {
        const columns = columnsOf(board, 6);
        columns[verdict.waiting.trigger.column] = [
          ...columns[verdict.waiting.trigger.column],
          makeJewel(verdict.waiting.trigger.jewel),
        ];
        expect(referenceMove(columns, null, 0).chain).toHaveLength(verdict.waiting.steps);
      }
      return move;
    };
    Array.from(playUntimed({ ...modeRules("practice"), pieces: seededPieces(seed, 150, 6) }, choose));
  }
  expect([...kinds]).toEqual(expect.arrayContaining(["missedChain", "spoiledChain", "neared"]));
});

test("a review has a mark for each piece, few points, and the move that lost", () => {
  const { moves, points, shares } = reviewOf("arcade");
  expect([moves.length, shares.length]).toEqual([99, 99]);
  expect(points.length).toBeLessThanOrEqual(5);
  expect(points.at(-1)).toMatchObject({ kind: "lost", index: 98 });
});

test("a solved puzzle has no turning point", () => {
  expect(reviewOf("puzzle")).toMatchObject({ moves: [{ steps: 2 }], points: [] });
});

test.each([
  ["goal: chain 2\npieces: BGR\nY.....\nRR.GG.", "missedWin", 2],
  ["goal: clear\npieces: RRR GGG\nR.RG.G", "leftSolution", 1],
])("a wrong move in %j is shown beside the right one", (file, kind, column) => {
  const setup = setupIn(file);
  const recorder = createRecorder(setup, 0);
  for (const inputs of [[], ["right", "right", "hardDrop"]]) record(recorder, [inputs]);
  const progress = reviewGame({ ...setup, ...recorder }, 0);
  progress.next();
  expect(progress.next().value.points).toMatchObject([{ kind, better: { column } }]);
});

test("a move that sets off most of a waiting chain has not broken it", () => {
  const { points } = reviewOf(null, parseReplayLink(faultText("review-spoiled.link")));
  expect(points.map(({ kind }) => kind)).toEqual(["lost"]);
});

test("a win that was missed in Flash can be won on another try", () => {
  const replay = parseReplayLink(faultText("review-flash.link"));
  const { enteredAt, better } = reviewOf(null, replay).points.find(({ kind }) => kind === "missedWin");
  const setup = retryFrom(soloGame(playUntil(startPlayback(replay), { ...replay, ticks: enteredAt })), null);
  const retry = recordSolution(setup, [better]);
  const file = makeReplayFile(replayOf(setup, retry, playUntil(startPlayback(retry), retry)));
  expect(parseReplayFile(file).result.ending).toBe("cleared");
});
