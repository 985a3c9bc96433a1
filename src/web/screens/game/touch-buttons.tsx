import type { Input } from "../../../engine/game.ts";
import type { Controls } from "../../../runner/controls.ts";
import { isSideways, press, release } from "../../../runner/controls.ts";
import { messages } from "../../language/current.ts";
import { Icon, type IconName } from "../../ui/icon.tsx";

/** The left thumb's, then the right's. */
const HANDS: readonly (readonly (readonly [Input, IconName])[])[] = [
  [
    ["left", "left"],
    ["softDrop", "down"],
    ["right", "right"],
  ],
  [
    ["hardDrop", "drop"],
    ["cycleDown", "cycleDown"],
    ["cycleUp", "cycleUp"],
  ],
];

/** They act as keys do: on the way down, and for as long as they are held. A thumb can slide from left to right. */
export function TouchButtons({ seats }: { readonly seats: readonly Controls[] }) {
  function hold(input: Input): void {
    // A finger that lands on a button both enters it and presses it.
    for (const controls of seats)
      if (!isSideways(input) || !controls.sideways.includes(input)) press(controls, input);
  }
  function letGo(input: Input): void {
    for (const controls of seats) release(controls, input);
  }

  return (
    <div class="touch-buttons">
      {HANDS.map((buttons, hand) => (
        <div key={hand}>
          {buttons.map(([input, icon]) => (
            <button
              key={input}
              type="button"
              class={input.endsWith("Drop") ? "button drop" : "button"}
              tabIndex={-1}
              aria-label={messages.value.commands[input]}
              onPointerDown={({ button, currentTarget, pointerId }) => {
                // Otherwise the button would keep the finger wherever it slid.
                if (currentTarget.hasPointerCapture(pointerId))
                  currentTarget.releasePointerCapture(pointerId);
                if (button === 0) hold(input);
              }}
              onPointerEnter={({ buttons }) => buttons === 1 && isSideways(input) && hold(input)}
              onPointerUp={() => letGo(input)}
              onPointerLeave={() => letGo(input)}
            >
              <Icon name={icon} />
            </button>
          ))}
        </div>
      ))}
    </div>
  );
}
