import { strongestOf } from "../pitch.ts";
import { listenTo, RATE } from "./listener.ts";
import { plugIn } from "./pad.ts";
import { expect, LONG_CHAIN, position, test } from "./player.ts";

// Small, so that a long game is quick to draw.
test.use({ viewport: { width: 320, height: 320 }, withSound: true });

/** A puzzle, so that nothing falls by itself. */
const STILL = position("goal: chain 9\npieces: RGB YYP OOB GGY");

const SILENT = 0.0005;
const HEARD = 0.005;

async function startListening(page, player, link, seconds, settings = {}) {
  const ear = await listenTo(page, seconds);
  await player.store(settings);
  await player.start(link);
  await player.press("KeyQ");
  return ear;
}

const hide = (page, value) =>
  page.evaluate((value) => {
    Object.defineProperty(document, "hidden", { value, configurable: true });
    document.dispatchEvent(new Event("visibilitychange", { bubbles: true }));
  }, value);

/** Does each thing in turn, and gives the loudness of the stretch of time after it. */
async function loudnessAfter(ear, player, deeds, [from, to]) {
  const times = [];
  for (const deed of deeds) {
    times.push(await ear.now());
    await deed();
    await player.wait(1000 * to + 100);
  }
  const recording = await ear.render();
  return times.map((time) => recording.loudness(time + from, time + to));
}

test("each action has a sound, and with the music down there is silence between", async ({
  page,
  player,
}) => {
  const ear = await startListening(page, player, STILL, 14, { musicVolume: 0 });
  const keys = ["KeyQ", "ArrowLeft", "ArrowUp", "KeyZ", "ArrowDown", "Enter"];
  const times = [];
  for (const key of keys) {
    await player.wait(1500);
    times.push(await ear.now());
    await page.keyboard.down(key);
    await player.wait(48);
    await page.keyboard.up(key);
  }
  const recording = await ear.render();
  const [unbound, ...actions] = times.map((time) => recording.loudness(time, time + 0.08));
  expect(unbound).toBeLessThan(SILENT);
  expect(Math.min(...actions)).toBeGreaterThan(HEARD);
});

test("the steps of a chain climb a scale", async ({ page, player }) => {
  const ear = await startListening(page, player, LONG_CHAIN, 10, { musicVolume: 0 });
  const dropped = await ear.now();
  await player.press("Enter");
  await player.wait(8000);
  const recording = await ear.render();
  const pitches = Array.from({ length: 40 }, (_, index) => 62 + index);
  const heard = Array.from({ length: 18 }, (_, step) => {
    const at = dropped + 0.4 * step;
    return strongestOf(pitches, recording.between(at + 0.06, at + 0.16), RATE);
  });
  // From the palace's tonic, E, up the white keys.
  expect(heard).toEqual([64, 65, 67, 69, 71, 72, 74, 76, 77, 79, 81, 83, 84, 86, 88, 89, 91, 93]);
});

test("at full volume, a long chain over the tightest music does not clip", async ({ page, player }) => {
  const ear = await startListening(page, player, LONG_CHAIN, 10, { musicVolume: 100, effectsVolume: 100 });
  await player.press("ArrowUp", "KeyZ", "Enter");
  await player.wait(9000);
  const { peak } = await ear.render();
  expect(peak).toBeGreaterThan(0.3);
  expect(peak).toBeLessThan(0.95);
});

test("the music goes on through a restart", async ({ page, player }) => {
  const ear = await startListening(page, player, STILL, 13, { effectsVolume: 0 });
  await player.wait(3000);
  await player.drop();
  expect(await player.read("piece")).toContain("YYP");
  await page.keyboard.down("KeyR");
  await player.wait(1200);
  await page.keyboard.up("KeyR");
  await player.wait(8300);
  expect(await player.read("piece")).toContain("RGB");
  const { between } = await ear.render();
  // The verse starts at 10.8 s, with an A in the bass. The bar before it has an E.
  const bassAt = (second) => strongestOf([40, 45], between(second, second + 0.6), RATE);
  expect([8.8, 11.4].map(bassAt)).toEqual([40, 45]);
});

test("the title plays its scene's song quietly, and a game plays it in full", async ({ page, player }) => {
  const ear = await listenTo(page, 9);
  // High contrast has no picture, but it has the song.
  await page.emulateMedia({ contrast: "more" });
  await player.store({ lastScene: 1, effectsVolume: 0 });
  await player.open();
  await player.press("KeyQ");
  await player.wait(3000);
  await player.press("Enter");
  await player.wait(4500);
  const { between, loudness } = await ear.render();
  // The patio's song starts on an A.
  expect(strongestOf([40, 45], between(0.2, 2), RATE)).toBe(45);
  expect(loudness(0.2, 3)).toBeGreaterThan(HEARD);
  expect(loudness(5, 8)).toBeGreaterThan(1.5 * loudness(0.2, 3));
});

test("a pause, a hidden tab and M each bring silence, and sound comes back after", async ({
  page,
  player,
}) => {
  const ear = await startListening(page, player, STILL, 12);
  await player.hurry();
  const press =
    (...keys) =>
    () =>
      player.press(...keys);
  const deeds = [
    press("Escape", "ArrowDown"),
    press("Escape"),
    press("KeyM"),
    press("KeyM"),
    () => hide(page, true),
    () => hide(page, false),
    press("Escape"),
  ];
  const levels = await loudnessAfter(ear, player, deeds, [0.2, 1]);
  const heard = levels.map((level) => (level < SILENT ? "silent" : level > HEARD ? "sound" : level));
  expect(heard).toEqual(["silent", "sound", "silent", "sound", "silent", "silent", "sound"]);

  await player.press("Escape");
  await player.wait(1300);
  expect(await ear.state()).toBe("suspended");
});

test("a game's last chords stop when the tab is hidden, and do not come back with it", async ({
  page,
  player,
}) => {
  const ear = await startListening(page, player, position("size: 3x3\npieces: RGB\n.Y."), 3, {
    musicVolume: 0,
  });
  const deeds = [() => player.press("Enter"), () => hide(page, true), () => hide(page, false)];
  const [ending, ...after] = await loudnessAfter(ear, player, deeds, [0.2, 0.5]);
  expect(ending).toBeGreaterThan(HEARD);
  expect(Math.max(...after)).toBeLessThan(SILENT);
});

test("sound waits for a gesture that the browser accepts, with no error before it", async ({
  page,
  player,
}) => {
  await page.addInitScript(() => {
    // The test's own scripts would count as a gesture, so the browser's word on that is given here.
    const activation = { hasBeenActive: false };
    Object.defineProperty(navigator, "userActivation", { value: activation });
    addEventListener("keydown", () => Object.assign(activation, { hasBeenActive: true }));
    window.AudioContext = class extends AudioContext {
      constructor() {
        super();
        window.speakers = this;
      }
    };
  });
  const state = () => page.evaluate(() => window.speakers?.state);
  await player.open();
  await (await plugIn(page, player)).press("A");
  await player.until("falling");
  expect(await state()).toBeUndefined();
  await player.press("ArrowLeft");
  await expect.poll(state).toBe("running");
});

test("the first press opens the speakers, so that the first sound stalls no frame", async ({
  page,
  player,
}) => {
  const ear = await listenTo(page, 1);
  await player.open();
  expect(await ear.state()).toBeUndefined();
  await player.press("KeyQ");
  await expect.poll(ear.state).toBe("running");
});
