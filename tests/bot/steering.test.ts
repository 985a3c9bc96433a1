import { expect, test } from "vitest";
import { rankMoves } from "../../src/bot/choose.ts";
import { observe } from "../../src/bot/observation.ts";
import { SKILLS } from "../../src/bot/skills.ts";
import { canReach, createSteering, steer } from "../../src/bot/steering.ts";
import { tick } from "../../src/engine/tick.ts";
import { modeSetup } from "../../src/modes/setup.ts";
import { from, started, untilPiece } from "../engine/games.ts";

/** Plays one piece. Gives the move that it set out for, the one that it made, and the tick of each press. */
function flyPiece(game, skill, answerAfter = 0) {
  const { pace } = SKILLS[skill];
  const steering = createSteering(game, pace);
  const ranking = rankMoves(observe(game), { aim: "survive", skill });
  const wait = Math.max(steering.ticksToWait, answerAfter);
  const meant = ranking.find((move) => canReach(game, move, pace, wait));
  const presses = [];
  for (let ticks = 0; ; ticks++) {
    if (ticks === answerAfter) steering.ranking = ranking;
    const inputs = steer(steering, game);
    presses.push(...inputs.map(() => ticks));
    const lock = tick(game, inputs).find(({ kind }) => kind === "lock");
    if (lock) return { meant, made: lock.move, presses };
  }
}

test.each([
  [1, 0, 0],
  [3, 10, 0],
  [5, 20, 0],
  [5, 15, 20],
])(
  "skill %i at level %i, answered after %i ticks, makes the move that it sets out for, at its pace",
  (skill, level, late) => {
    const game = started(modeSetup("classic", { level }), 3);
    for (let pieces = 0; pieces < 40 && game.phase.kind === "falling"; pieces++) {
      const { meant, made, presses } = flyPiece(game, skill, late);
      expect(made).toEqual(meant);
      for (const [index, at] of presses.slice(1).entries())
        expect(at - presses[index]).toBe(SKILLS[skill].pace.press);
      untilPiece(game);
    }
    expect(game.pieces).toBeGreaterThan(20);
  },
);

test("a column behind a high stack can be reached at level 0, and not at level 20", () => {
  const well = `pieces: RGB\n${[..."ROYROYROYR"].map((letter) => `.${letter}....`).join("\n")}`;
  const reaches = (level) => {
    const game = from(`level: ${level}\n${well}`);
    return canReach(game, { piece: game.phase.piece, column: 0 }, SKILLS[5].pace);
  };
  expect([reaches(0), reaches(20)]).toEqual([true, false]);
});
