import { modeSetup } from "../../../modes/setup.ts";
import { openGame } from "../../gameplay/current-game.ts";
import { currentPicture } from "../../scenes/scenes.ts";
import { allGames } from "../../storage/history.ts";
import { settings } from "../../storage/settings.ts";
import { gameToContinue } from "../../storage/tables.ts";
import { Button } from "../../ui/button.tsx";
import { MenuHints } from "../../ui/hints.tsx";
import { Jewels } from "../../ui/jewels.tsx";
import { messages } from "../../ui/language/current.ts";
import { nameOfMode } from "../../ui/language/puzzles.ts";
import { formatMerit } from "../../ui/language/times.ts";
import { Menu } from "../../ui/menu.tsx";
import { ModeCard } from "../../ui/mode-card.tsx";
import type { ScreenName } from "../../ui/router/address.ts";
import { goTo, openScreen } from "../../ui/router/router.ts";
import { LanguageButton, SoundButton } from "../../ui/setting-buttons.tsx";
import { BackupOffer } from "./backup-offer.tsx";
import { DailyCard } from "./daily-card.tsx";
import { IdleDemo } from "./idle-demo.tsx";
import { LessonOffer } from "./lesson-offer.tsx";
import { NextGoal } from "./next-goal.tsx";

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
  const { title, modes, moreModes, tagline, versus, records } = messages.value;
  const { classicPace } = settings.value;
  const scene = currentPicture.value;
  return (
    <main class="page">
      <div class="title">
        {scene && <scene.Frame width={14} height={11.9} />}
        {scene && <scene.SlimFrame width={8} height={0} />}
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
            picture={classicPace}
            label={title.playNow}
            about={`${modes[classicPace]}. ${moreModes.about[classicPace]}`}
            setup={modeSetup(classicPace)}
            onPress={() => openGame(modeSetup(classicPace))}
          />
          <DailyCard />
          <div class="card-row" data-row>
            <ModeCard
              name="versus"
              picture="versus"
              label={versus.heading}
              about={title.aboutVersus}
              onPress={() => openScreen("versus")}
            />
            <ModeCard
              name="learn"
              picture="learn"
              label={title.learn}
              about={title.aboutLearn}
              onPress={() => openScreen("learn")}
            />
          </div>
          <div class="button-row" data-row>
            <Continue />
            <LessonOffer />
            <BackupOffer>
              <NextGoal />
            </BackupOffer>
          </div>
          <div class="button-row" data-row>
            <ScreenButton to="modes">{title.moreModes}</ScreenButton>
            <ScreenButton to="records">{records.heading}</ScreenButton>
            <ScreenButton to="boards">{title.boards}</ScreenButton>
          </div>
          <div class="button-row" data-row>
            <ScreenButton to="settings">{title.settings}</ScreenButton>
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
