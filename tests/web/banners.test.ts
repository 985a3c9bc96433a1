import { expect, test } from "vitest";
import { tick } from "../../src/engine/tick.ts";
import { animateTick, createAnimation } from "../../src/web/render/animation.ts";
import { from } from "../engine/games.ts";

/** A chain of two, then a piece that clears only itself. */
const WELL = "pieces: BGR OOO\n.Y....\n.RR.GG";

/** Drops the first pieces at once, and gives the banner that is on show at each tick. */
function banners(game, drops) {
  const animation = createAnimation(game);
  return Array.from({ length: 240 }, () => {
    const events = tick(game, game.pieces < drops ? ["hardDrop"] : []);
    animateTick(animation, game, events);
    const [banner] = animation.banners.queue;
    return {
      step: events.find(({ kind }) => kind === "step")?.step,
      shown: banner && `${banner.kind} ${banner.count}`,
    };
  });
}

test("a chain's count does not stand over the next move's clear", () => {
  expect(banners(from(WELL), 2).filter(({ step }) => step)).toEqual([
    { step: 1, shown: undefined },
    { step: 2, shown: "chain 2" },
    { step: 1, shown: undefined },
  ]);
});

test("a new level waits for the chain's count", () => {
  const shown = banners(from(WELL, { jewelsPerLevel: 6 }), 1).map(({ shown }) => shown);
  expect([...new Set(shown)]).toEqual([undefined, "chain 2", "total 2", "level 1"]);
});
