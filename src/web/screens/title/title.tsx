import { modeSetup } from "../../../modes/setup.ts";
import { openGame } from "../../game/current-game.ts";
import { formatNumber, messages } from "../../language/current.ts";
import { nameOfMode } from "../../language/puzzles.ts";
import { formatMerit } from "../../language/times.ts";
import type { ScreenName } from "../../router/address.ts";
import { goTo, openScreen } from "../../router/router.ts";
import { chooseValue, chosenSetup, chosenValue } from "../../settings/chosen-setup.ts";
import { menuOptionsOf } from "../../settings/mode-choices.ts";
import { changeSettings, settings } from "../../settings/settings.ts";
import { allGames } from "../../storage/history.ts";
import { gameToContinue } from "../../storage/tables.ts";
import { Arch } from "../../ui/arch.tsx";
import { Button } from "../../ui/button.tsx";
import { MenuHints } from "../../ui/hints.tsx";
import { Jewels } from "../../ui/jewels.tsx";
import { LanguageButton } from "../../ui/language-button.tsx";
import { Menu } from "../../ui/menu.tsx";
import { ModeCard } from "../../ui/mode-card.tsx";
import { Options } from "../../ui/options.tsx";
import { SoundButton } from "../../ui/sound-button.tsx";
import { BackupOffer } from "./backup-offer.tsx";
import { IdleDemo } from "./idle-demo.tsx";
import { LessonOffer } from "./lesson-offer.tsx";

const SIX_JEWELS = [..."ROYGBP"].map((letter) => [letter]);

/** A button that opens another screen. */
function ScreenButton({ to, children }: { readonly to: ScreenName; readonly children: string }) {
  return (
    <Button name={to} onPress={() => openScreen(to)}>
      {children}
    </Button>
  );
}

export function Title() {
  const { title, modes, tagline, versus, puzzles, records } = messages.value;
  const { classicPace } = settings.value;
  return (
    <main class="page">
      <div class="title">
        <Arch width={14} height={11.9} />
        <header>
          <div class="crown">
            {SIX_JEWELS.map((rows) => (
              <Jewels key={rows} rows={rows} size={2.6} />
            ))}
          </div>
          <h1 class="logo">Columnas</h1>
          <p>{tagline}</p>
        </header>
        <Menu>
          <ModeCard
            name="classic"
            label={modes.classic}
            about={title.about[classicPace]}
            setup={modeSetup(classicPace)}
            onPress={() => openGame(modeSetup(classicPace))}
          >
            <Options
              label={title.pace}
              values={["classic", "original"] as const}
              chosen={classicPace}
              nameOf={(pace) => title.paces[pace]}
              onChoose={(pace) => changeSettings({ classicPace: pace })}
            />
          </ModeCard>
          <ModeCard
            name="arcade"
            label={modes.arcade}
            about={title.about.arcade}
            setup={chosenSetup("arcade")}
            onPress={() => openGame(chosenSetup("arcade"))}
          >
            {menuOptionsOf("arcade").map((option) => (
              <Options
                key={option.name}
                label={title.startLevel}
                values={option.values.map(Number)}
                chosen={Number(chosenValue(option))}
                nameOf={formatNumber}
                onChoose={(level) => chooseValue(option, level)}
              />
            ))}
          </ModeCard>
          <div class="button-row" data-row>
            <Continue />
            <LessonOffer />
            <ScreenButton to="versus">{versus.heading}</ScreenButton>
            <ScreenButton to="puzzles">{puzzles.heading}</ScreenButton>
            <ScreenButton to="modes">{title.moreModes}</ScreenButton>
          </div>
          <div class="button-row" data-row>
            <ScreenButton to="help">{title.howToPlay}</ScreenButton>
            <ScreenButton to="records">{records.heading}</ScreenButton>
            <BackupOffer />
          </div>
          <div class="button-row" data-row>
            <ScreenButton to="settings">{messages.value.settings.heading}</ScreenButton>
            <LanguageButton />
            <SoundButton />
          </div>
        </Menu>
        <MenuHints />
      </div>
      <IdleDemo />
    </main>
  );
}

function Continue() {
  const last = gameToContinue(allGames());
  if (last === undefined) return null;
  const { title } = messages.value;
  return (
    <button type="button" class="button continue" onClick={() => goTo({ game: last.id })}>
      {title.continue} <small>{`${nameOfMode(last)} · ${formatMerit(last)}`}</small>
    </button>
  );
}
