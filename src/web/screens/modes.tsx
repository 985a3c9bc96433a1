import { useState } from "preact/hooks";
import { TICKS_PER_SECOND } from "../../engine/rules.ts";
import { formatNumber, messages } from "../language/current.ts";
import { openGame, openPage, openTitle } from "../navigation.ts";
import { Button } from "../parts/button.tsx";
import { Dialog } from "../parts/dialog.tsx";
import { Menu } from "../parts/menu.tsx";
import { ModeCard } from "../parts/mode-card.tsx";
import { Slider, Switch } from "../parts/setting-rows.tsx";
import { modeSetup, type Setup } from "../play/setup.ts";
import { streakOf } from "../records/daily.ts";
import { allGames } from "../records/history.ts";
import { CUSTOM_SPEEDS, changeSettings, settings } from "../storage/settings.ts";

const OFFERED = ["daily", "time-trial", "flash", "practice", "custom"] as const;
type Offered = (typeof OFFERED)[number];

function setupOf(mode: Offered): Setup {
  const chosen = settings.value;
  switch (mode) {
    case "flash":
      return modeSetup(mode, 0, null, { rows: chosen.flashRows });
    case "practice": {
      const size = { width: chosen.practiceWidth, height: chosen.practiceHeight };
      return modeSetup(mode, chosen.practiceLevel, null, { size, gravity: chosen.practiceGravity });
    }
    case "custom":
      return modeSetup(mode, 0, null, {
        size: { width: chosen.customWidth, height: chosen.customHeight },
        colours: chosen.customColours,
        magic: chosen.customMagic,
        speed: ticksARow(chosen.customSpeed),
      });
    default:
      return modeSetup(mode);
  }
}

function ticksARow(speed: number): number {
  return CUSTOM_SPEEDS[speed] ?? TICKS_PER_SECOND;
}

export function Modes() {
  const { title, modes, moreModes: say, coach, back } = messages.value;
  const [asking, setAsking] = useState<Offered | null>(null);
  const streak = streakOf(allGames(), Date.now());
  const choose = (mode: Offered) =>
    mode === "daily" || mode === "time-trial" ? openGame(setupOf(mode)) : setAsking(mode);
  const cancel = () => setAsking(null);
  return (
    <main class="page">
      <div class="modes" inert={asking !== null}>
        <h1>{title.moreModes}</h1>
        <Menu onBack={openTitle}>
          {OFFERED.map((mode) => (
            <ModeCard
              key={mode}
              name={modes[mode]}
              about={say.about[mode]}
              setup={setupOf(mode)}
              remark={mode === "daily" && streak > 0 ? say.streak(streak) : undefined}
              first={mode === "daily"}
              onPress={() => choose(mode)}
            />
          ))}
          <ModeCard name={coach.watch} about={coach.aboutWatch} onPress={() => openPage("watch")} />
          <Button onPress={openTitle}>{back}</Button>
        </Menu>
      </div>
      {asking && (
        <Dialog kind="question" heading={modes[asking]} body={<p class="note">{say.about[asking]}</p>}>
          <Menu onBack={cancel}>
            <Choices mode={asking} />
            <div class="button-row">
              <Button first onPress={() => openGame(setupOf(asking))}>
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

function Choices({ mode }: { readonly mode: Offered }) {
  const { moreModes: say, game } = messages.value;
  const { practiceGravity, customMagic } = settings.value;
  if (mode === "flash") return <Slider name="flashRows" label={say.rows} inWords={formatNumber} />;
  const rowsASecond = (speed: number) => say.rowsASecond(formatNumber(TICKS_PER_SECOND / ticksARow(speed)));
  return mode === "practice" ? (
    <div class="choices">
      <Slider name="practiceWidth" label={say.width} inWords={formatNumber} />
      <Slider name="practiceHeight" label={say.height} inWords={formatNumber} />
      <Slider name="practiceLevel" label={game.level} inWords={formatNumber} />
      <Switch
        label={say.gravity}
        isOn={practiceGravity}
        onTurn={(isOn) => changeSettings({ practiceGravity: isOn })}
      />
    </div>
  ) : (
    <div class="choices">
      <Slider name="customWidth" label={say.width} inWords={formatNumber} />
      <Slider name="customHeight" label={say.height} inWords={formatNumber} />
      <Slider name="customColours" label={say.colours} inWords={formatNumber} />
      <Slider name="customSpeed" label={say.speed} inWords={rowsASecond} />
      <Switch label={say.magic} isOn={customMagic} onTurn={(isOn) => changeSettings({ customMagic: isOn })} />
    </div>
  );
}
