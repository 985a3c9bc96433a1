// A gamepad, which the page finds where it would find a real one.
const BUTTONS = { A: 0, B: 1, X: 2, Y: 3, LB: 4, Back: 8, Start: 9, Up: 12, Down: 13, Left: 14, Right: 15 };

export async function plugIn(page, player, { wakingButton, ...changes } = {}) {
  const pad = await page.evaluateHandle(
    ([changes, waking]) => {
      const buttons = Array.from({ length: 17 }, (_, index) => ({ pressed: index === waking }));
      const pad = {
        id: "Xbox",
        index: 1,
        connected: true,
        mapping: "standard",
        axes: [0, 0, 0, 0],
        buttons,
        ...changes,
      };
      window.pads = [...(window.pads ?? []), pad];
      navigator.getGamepads = () => [null, ...window.pads.map((one) => (one.connected ? one : null))];
      dispatchEvent(new Event("gamepadconnected"));
      return pad;
    },
    [changes, BUTTONS[wakingButton]],
  );

  async function set(name, pressed) {
    await pad.evaluate(
      ({ buttons }, [index, pressed]) => {
        if (pressed) window.clock.beforePress();
        buttons[index].pressed = pressed;
      },
      [BUTTONS[name], pressed],
    );
    await player.wait(32);
  }

  return {
    down: (name) => set(name, true),
    up: (name) => set(name, false),
    async press(...names) {
      for (const name of names) for (const pressed of [true, false]) await set(name, pressed);
    },
    async lean(...axes) {
      await pad.evaluate((pad, axes) => Object.assign(pad, { axes }), axes);
      await player.wait(32);
    },
    unplug: () =>
      pad.evaluate((pad) => {
        pad.connected = false;
        dispatchEvent(new Event("gamepaddisconnected"));
      }),
  };
}
