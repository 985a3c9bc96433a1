import type { Input } from "../../engine/game.ts";
import { type Controls, isSideways, press, release } from "../../runner/controls.ts";
import { Icon, type IconName } from "../ui/icon.tsx";
import { messages } from "../ui/language/current.ts";

/** The buttons for the left thumb, then those for the right. */
const CLUSTERS: readonly (readonly (readonly [Input, IconName])[])[] = [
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

/** On-screen buttons that act as keys do, for as long as they are held. A thumb can slide from left to right. */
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
      {CLUSTERS.map((buttons, cluster) => (
        <div key={cluster}>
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
