import type { ComponentChildren } from "preact";
import { startLevels } from "../../engine/modes.ts";
import { formatNumber, messages } from "../language/current.ts";
import { openGame, openHowToPlay, openSettings, type TitleEntry } from "../navigation.ts";
import { Arch } from "../parts/arch.tsx";
import { Button } from "../parts/button.tsx";
import { MenuHints } from "../parts/hints.tsx";
import { Jewels } from "../parts/jewels.tsx";
import { LanguageButton } from "../parts/language-button.tsx";
import { Menu } from "../parts/menu.tsx";
import { Options } from "../parts/options.tsx";
import { SoundButton } from "../parts/sound-button.tsx";
import { modeSetup, type Setup } from "../play/setup.ts";
import { bestScore } from "../storage/best-scores.ts";
import { changeSettings, settings } from "../storage/settings.ts";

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
          <ModeRow
            name={modes.classic}
            about={title.about[classicPace]}
            setup={modeSetup(classicPace)}
            first={focus === "classic"}
          >
            <Options
              label={title.pace}
              values={["classic", "original"] as const}
              chosen={classicPace}
              nameOf={(pace) => title.paces[pace]}
              onChoose={(pace) => changeSettings({ classicPace: pace })}
            />
          </ModeRow>
          <ModeRow
            name={modes.arcade}
            about={title.about.arcade}
            setup={modeSetup("arcade", arcadeLevel)}
            first={focus === "arcade"}
          >
            <Options
              label={title.startLevel}
              values={startLevels("arcade")}
              chosen={arcadeLevel}
              nameOf={formatNumber}
              onChoose={(level) => changeSettings({ arcadeLevel: level })}
            />
          </ModeRow>
          <div class="button-row">
            <Button first={focus === "howToPlay"} onPress={openHowToPlay}>
              {title.howToPlay}
            </Button>
            <Button onPress={openSettings}>{messages.value.settings.heading}</Button>
            <LanguageButton />
            <SoundButton />
          </div>
        </Menu>
        <MenuHints />
      </div>
    </main>
  );
}

interface ModeRowProps {
  readonly name: string;
  readonly about: string;
  readonly setup: Setup;
  readonly first: boolean;
  readonly children: ComponentChildren;
}

function ModeRow({ name, about, setup, first, children }: ModeRowProps) {
  const best = bestScore(setup);
  return (
    <div class="mode" data-row>
      <button type="button" data-first={first} onClick={() => openGame(setup)}>
        <strong>{name}</strong>
        <span>{about}</span>
        {best ? <small>{`${messages.value.game.best}: ${formatNumber(best)}`}</small> : null}
      </button>
      {children}
    </div>
  );
}
