import { padsPluggedIn } from "../../input/pads.ts";
import type { AnyBindings } from "../../storage/bindings.ts";
import {
  CODES_A_COMMAND,
  deviceOfKeymap,
  KEY_PRESETS,
  type Keymap,
  sameBindings,
  WAY_OUT,
} from "../../storage/bindings.ts";
import type { Slot } from "../../storage/rebinding.ts";
import { settings } from "../../storage/settings.ts";
import { nameOfCode } from "../../ui/code-names.ts";
import { Key } from "../../ui/key.tsx";
import { nameOfCommand } from "./rebind-dialog.tsx";
import { settingsWords } from "./words.ts";

interface BindingsPageProps {
  readonly keymap: Keymap;
  readonly onRebind: (slot: Slot) => void;
  readonly onChange: (bindings: AnyBindings, news: string) => void;
}

export function BindingsPage({ keymap, onRebind, onChange }: BindingsPageProps) {
  const say = settingsWords.value;
  const device = deviceOfKeymap(keymap);
  return (
    <>
      {keymap === "keyboard" && <Presets onChange={onChange} />}
      {device === "pad" && <p class="note">{padsPluggedIn.value ? say.padFound : say.noPad}</p>}
      <div class="bindings">
        {Object.entries<readonly string[]>(settings.value[keymap]).map(([command, codes]) => (
          <div key={command} class="setting" data-row>
            <span>{nameOfCommand(command)}</span>
            {Array.from({ length: CODES_A_COMMAND }, (_, index) => {
              const code = codes[index];
              return (
                <button
                  key={index}
                  type="button"
                  class="slot"
                  aria-label={`${nameOfCommand(command)}: ${code ? nameOfCode(code) : say.addAnother}`}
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
  const say = settingsWords.value;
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
