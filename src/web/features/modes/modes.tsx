import { useState } from "preact/hooks";
import { modeSetup } from "../../../modes/setup.ts";
import { MODE_NAMES, MODES, type ModeName } from "../../../modes/table.ts";
import { openGame } from "../../gameplay/current-game.ts";
import { clearSeats } from "../../input/seats.ts";
import { chosenSetup } from "../../storage/chosen-options.ts";
import { menuOptionsOf } from "../../storage/mode-choices.ts";
import { changeSettings, settings } from "../../storage/settings.ts";
import { Button } from "../../ui/button.tsx";
import { Dialog } from "../../ui/dialog.tsx";
import { messages } from "../../ui/language/current.ts";
import { Menu } from "../../ui/menu.tsx";
import { ModeCard } from "../../ui/mode-card.tsx";
import { OptionControl } from "../../ui/mode-option.tsx";
import { Options } from "../../ui/options.tsx";
import { goBack } from "../../ui/router/router.ts";
import { aboutModes } from "./words.ts";

const OFFERED = MODE_NAMES.filter((mode) => MODES[mode].startsFrom === "moreModes");

function aboutOf(mode: ModeName): string {
  const texts: Partial<Record<ModeName, string>> = { ...messages.value.moreModes.about, ...aboutModes.value };
  return texts[mode] ?? "";
}

function play(mode: ModeName): void {
  clearSeats();
  openGame(chosenSetup(mode));
}

export function Modes() {
  const { title, modes, moreModes: say, back } = messages.value;
  const { classicPace } = settings.value;
  /** `pace` is Classic, whose one option chooses between two modes. */
  const [asking, setAsking] = useState<ModeName | "pace" | null>(null);
  const asked = asking === "pace" ? classicPace : asking;

  const cancel = () => setAsking(null);
  return (
    <main class="page">
      <div class="modes two-columns">
        <h1>{title.moreModes}</h1>
        <Menu onBack={goBack}>
          <ModeCard
            name="classic"
            picture={classicPace}
            label={modes[classicPace]}
            about={aboutOf(classicPace)}
            setup={modeSetup(classicPace)}
            onPress={() => setAsking("pace")}
          />
          {OFFERED.map((mode) => (
            <ModeCard
              key={mode}
              name={mode}
              picture={mode}
              label={modes[mode]}
              about={aboutOf(mode)}
              setup={chosenSetup(mode)}
              onPress={() => (menuOptionsOf(mode).length > 0 ? setAsking(mode) : play(mode))}
            />
          ))}

          <Button onPress={goBack}>{back}</Button>
        </Menu>
      </div>
      {asked && (
        <Dialog
          kind="question"
          heading={modes[asked]}
          body={<p class="note">{aboutOf(asked)}</p>}
          onClose={cancel}
        >
          <Menu onBack={cancel}>
            <div class="choices">
              {asking === "pace" && (
                <div class="setting" data-row>
                  <Options
                    label={title.pace}
                    values={["classic", "original"] as const}
                    chosen={classicPace}
                    nameOf={(pace) => title.paces[pace]}
                    onChoose={(pace) => changeSettings({ classicPace: pace })}
                  />
                </div>
              )}
              {menuOptionsOf(asked).map((option) => (
                <OptionControl key={option.name} option={option} />
              ))}
            </div>
            <div class="button-row">
              <Button first name={asked} onPress={() => play(asked)}>
                {say.play}
              </Button>
              <Button onPress={cancel}>{back}</Button>
            </div>
          </Menu>
        </Dialog>
      )}
    </main>
  );
}
