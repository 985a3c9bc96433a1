import { startLevels } from "../../engine/modes.ts";
import { formatNumber, messages } from "../language/current.ts";
import { formatMerit } from "../language/times.ts";
import { openGame, openPage, openRecords, openSettings, type TitleEntry } from "../navigation.ts";
import { Arch } from "../parts/arch.tsx";
import { Button } from "../parts/button.tsx";
import { MenuHints } from "../parts/hints.tsx";
import { Jewels } from "../parts/jewels.tsx";
import { LanguageButton } from "../parts/language-button.tsx";
import { Menu } from "../parts/menu.tsx";
import { ModeCard } from "../parts/mode-card.tsx";
import { Options } from "../parts/options.tsx";
import { SoundButton } from "../parts/sound-button.tsx";
import { modeSetup } from "../play/setup.ts";
import { allGames } from "../records/history.ts";
import { continueGame } from "../records/kept-games.ts";
import { recentOf } from "../records/tables.ts";
import { changeSettings, settings } from "../storage/settings.ts";
import { IdleDemo } from "./idle-demo.tsx";
import { LessonOffer } from "./lesson-offer.tsx";

const SIX_JEWELS = [..."ROYGBP"].map((letter) => [letter]);

export function Title({ focus }: { readonly focus: TitleEntry }) {
  const { title, modes, tagline } = messages.value;
  const { classicPace, arcadeLevel } = settings.value;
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
            name={modes.classic}
            about={title.about[classicPace]}
            setup={modeSetup(classicPace)}
            first={focus === "classic"}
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
            name={modes.arcade}
            about={title.about.arcade}
            setup={modeSetup("arcade", arcadeLevel)}
            first={focus === "arcade"}
            onPress={() => openGame(modeSetup("arcade", arcadeLevel))}
          >
            <Options
              label={title.startLevel}
              values={startLevels("arcade")}
              chosen={arcadeLevel}
              nameOf={formatNumber}
              onChoose={(level) => changeSettings({ arcadeLevel: level })}
            />
          </ModeCard>
          <div class="button-row" data-row>
            <Continue />
            <LessonOffer />
            <Button first={focus === "versus"} onPress={() => openPage("versus")}>
              {messages.value.versus.heading}
            </Button>
            <Button first={focus === "puzzles"} onPress={() => openPage("puzzles")}>
              {messages.value.puzzles.heading}
            </Button>
            <Button first={focus === "modes"} onPress={() => openPage("modes")}>
              {title.moreModes}
            </Button>
          </div>
          <div class="button-row" data-row>
            <Button first={focus === "howToPlay"} onPress={() => openPage("howToPlay")}>
              {title.howToPlay}
            </Button>
            <Button first={focus === "records"} onPress={() => openRecords()}>
              {messages.value.records.heading}
            </Button>
          </div>
          <div class="button-row" data-row>
            <Button onPress={openSettings}>{messages.value.settings.heading}</Button>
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

/** Offered for the game that was played last, puzzles aside, if it was left unfinished. Older ones are among the records. */
function Continue() {
  const last = recentOf(allGames()).find(({ mode }) => mode !== "puzzle");
  if (last?.ending !== null || !last.hasReplay) return null;
  const { title, modes } = messages.value;
  return (
    <button type="button" class="button continue" onClick={() => continueGame(last)}>
      {title.continue} <small>{`${modes[last.mode]} · ${formatMerit(last)}`}</small>
    </button>
  );
}
