import { useState } from "preact/hooks";
import type { ModeName } from "../../../modes/table.ts";
import { MODE_NAMES, MODES } from "../../../modes/table.ts";
import { openGame } from "../../game/current-game.ts";
import { clearSeats } from "../../input/seats.ts";
import { messages } from "../../language/current.ts";
import { goBack, openScreen } from "../../router/router.ts";
import { chosenSetup } from "../../settings/chosen-setup.ts";
import { menuOptionsOf } from "../../settings/mode-choices.ts";
import { Button } from "../../ui/button.tsx";
import { DailyCard } from "../../ui/daily-card.tsx";
import { Dialog } from "../../ui/dialog.tsx";
import { Menu } from "../../ui/menu.tsx";
import { ModeCard } from "../../ui/mode-card.tsx";
import { OptionControl } from "../../ui/mode-option.tsx";

const OFFERED = MODE_NAMES.filter(
  (mode) => MODES[mode].startsFrom === "moreModes" && MODES[mode].seed !== "date",
);

function aboutOf(mode: ModeName): string {
  const texts: Partial<Record<ModeName, string>> = messages.value.moreModes.about;
  return texts[mode] ?? "";
}

function play(mode: ModeName): void {
  clearSeats();
  openGame(chosenSetup(mode));
}

export function Modes() {
  const { title, modes, moreModes: say, coach, back } = messages.value;
  const [asking, setAsking] = useState<ModeName | null>(null);

  const cancel = () => setAsking(null);
  return (
    <main class="page">
      <div class="modes">
        <h1>{title.moreModes}</h1>
        <Menu onBack={goBack}>
          <DailyCard start={() => play("daily")} />
          {OFFERED.map((mode) => (
            <ModeCard
              key={mode}
              name={mode}
              label={modes[mode]}
              about={aboutOf(mode)}
              setup={chosenSetup(mode)}
              onPress={() => (menuOptionsOf(mode).length > 0 ? setAsking(mode) : play(mode))}
            />
          ))}
          <ModeCard
            name="watch"
            label={coach.watch}
            about={coach.aboutWatch}
            onPress={() => openScreen("watch")}
          />
          <Button onPress={goBack}>{back}</Button>
        </Menu>
      </div>
      {asking && (
        <Dialog
          kind="question"
          heading={modes[asking]}
          body={<p class="note">{aboutOf(asking)}</p>}
          onClose={cancel}
        >
          <Menu onBack={cancel}>
            <div class="choices">
              {menuOptionsOf(asking).map((option) => (
                <OptionControl key={option.name} option={option} />
              ))}
            </div>
            <div class="button-row">
              <Button first name={asking} onPress={() => play(asking)}>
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
