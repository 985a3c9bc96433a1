import { expect, test } from "vitest";
import { SCENES } from "../../harness/scenes.ts";
import { modeSetup } from "../../src/modes/setup.ts";
import { homeScene, sceneAfter, scenesTravelled } from "../../src/web/gameplay/scene-choice.ts";
import { started } from "../engine/games.ts";

const classic = started(modeSetup("classic", {}));
const travelledAt = (seconds, level, game = classic) =>
  scenesTravelled(SCENES, { ...game, ticks: 60 * seconds, jewels: 35 * level });

test("each opponent plays at home, and a party at its strongest opponent's", () => {
  const homeOf = (mode, choices) => homeScene(SCENES, modeSetup(mode, choices), 1);
  expect([1, 2, 3, 4, 5, 6].map((skill) => homeOf("versus-cpu", { skill }))).toEqual([1, 2, 3, 4, 5, 6]);
  expect([homeOf("party", { players: 4 }), homeOf("doubles", { skill: 3 }), homeOf("classic", {})]).toEqual([
    3,
    null,
    null,
  ]);
});

test("Daily goes through every scene on days in a row, across the end of a year", () => {
  const days = [20261229, 20261230, 20261231, 20270101, 20270102, 20270103];
  const scenes = days.map((seed) => homeScene(SCENES, modeSetup("daily", {}), seed));
  expect(scenes).toEqual(days.map((_, day) => sceneAfter(SCENES, scenes[0], day)));
  expect(SCENES).toContain(homeScene(SCENES, modeSetup("daily", {}), 7));
});

test("a stored scene that does not exist still gives one that does", () => {
  for (const stored of [99, 0, 2.5]) expect(SCENES).toContain(sceneAfter(SCENES, stored, 0));
});

test("an endless game travels on at its third level, or by the clock; one with an end stays", () => {
  expect([travelledAt(60, 2), travelledAt(60, 3), travelledAt(199, 0), travelledAt(200, 0)]).toEqual([
    0, 1, 0, 1,
  ]);
  for (const mode of ["sprint", "daily", "chain"])
    expect(travelledAt(900, 9, started(modeSetup(mode, {})))).toBe(0);
});

test.each([5, 20, 45, 90, 1e6])(
  "twenty minutes with a level every %i s visit six scenes, and none twice",
  (secondsALevel) => {
    const bySecond = Array.from({ length: 1200 }, (_, second) =>
      travelledAt(second, Math.floor(second / secondsALevel)),
    );
    const visits = bySecond.filter((scene, second) => scene !== bySecond[second - 1]);
    expect(visits.slice(0, 6)).toEqual([0, 1, 2, 3, 4, 5]);
    expect(visits.length).toBeLessThanOrEqual(SCENES.length);
  },
);
