import type { Input } from "../../../engine/game.ts";
import { isSideways, press, release } from "../../input/controls.ts";
import { messages } from "../../language/current.ts";
import { Icon, type IconName } from "../../parts/icon.tsx";
import type { Play } from "../../play/play.ts";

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
export function TouchButtons({ play: { controls } }: { readonly play: Play }) {
  function hold(input: Input): void {
    // A finger that lands on a button both enters it and presses it.
    if (!isSideways(input) || !controls.sideways.includes(input)) press(controls, input);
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
              onPointerUp={() => release(controls, input)}
              onPointerLeave={() => release(controls, input)}
            >
              <Icon name={icon} />
            </button>
          ))}
        </div>
      ))}
    </div>
  );
}
