import type { Input } from "../../../engine/game.ts";
import { press, release } from "../../input/controls.ts";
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
    ["cycleDown", "cycleDown"],
    ["hardDrop", "drop"],
    ["cycleUp", "cycleUp"],
  ],
];

/** They act as keys do: on the way down, and for as long as they are held. */
export function TouchButtons({ play: { controls } }: { readonly play: Play }) {
  return (
    <div class="touch-buttons">
      {HANDS.map((buttons, hand) => (
        <div key={hand}>
          {buttons.map(([input, icon]) => (
            <button
              key={input}
              type="button"
              class="button"
              tabIndex={-1}
              aria-label={messages.value.commands[input]}
              onPointerDown={({ button }) => button === 0 && press(controls, input)}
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
