import {
  type Bindings,
  CODES_A_COMMAND,
  COMMANDS,
  type Device,
  KEY_PRESETS,
  sameBindings,
  WAY_OUT,
} from "../../input/bindings.ts";
import { nameOfCode } from "../../input/code-names.ts";
import { padsPluggedIn } from "../../input/pads.ts";
import type { Slot } from "../../input/rebinding.ts";
import { messages } from "../../language/current.ts";
import { Key } from "../../parts/key.tsx";
import { settings } from "../../storage/settings.ts";

interface BindingsPageProps {
  readonly device: Device;
  readonly onRebind: (slot: Slot) => void;
  readonly onChange: (bindings: Bindings, news: string) => void;
}

export function BindingsPage({ device, onRebind, onChange }: BindingsPageProps) {
  const { settings: say, commands } = messages.value;
  return (
    <>
      {device === "keyboard" ? (
        <Presets onChange={onChange} />
      ) : (
        <p class="note">{padsPluggedIn.value ? say.padFound : say.noPad}</p>
      )}
      <div class="bindings">
        {COMMANDS.map((command) => (
          <div key={command} class="setting" data-row>
            <span>{commands[command]}</span>
            {Array.from({ length: CODES_A_COMMAND }, (_, index) => {
              const code = settings.value[device][command][index];
              return (
                <button
                  key={index}
                  type="button"
                  class="slot"
                  aria-label={`${commands[command]}: ${code ? nameOfCode(code) : say.addAnother}`}
                  onClick={() => onRebind({ command, index })}
                >
                  {code ? <Key code={code} /> : "+"}
                </button>
              );
            })}
          </div>
        ))}
      </div>
      <p class="note">{say.fixed[device](nameOfCode(WAY_OUT[device]))}</p>
    </>
  );
}

/** Buttons and not options, so that a stray arrow cannot wipe out the player's own keys. */
function Presets({ onChange }: Pick<BindingsPageProps, "onChange">) {
  const say = messages.value.settings;
  return (
    <div class="presets" data-row>
      {(["standard", "modern"] as const).map((preset) => (
        <button
          key={preset}
          type="button"
          class="button"
          aria-pressed={sameBindings(settings.value.keyboard, KEY_PRESETS[preset])}
          onClick={() => onChange(KEY_PRESETS[preset], say.presetChosen(say.presets[preset]))}
        >
          {say.presets[preset]}
          <small>{say.aboutPresets[preset]}</small>
        </button>
      ))}
    </div>
  );
}
