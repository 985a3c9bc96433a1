import { TICKS_PER_SECOND } from "../../../engine/rules.ts";
import { MENU_SOUNDS } from "../../audio/sounds.ts";
import { playSound } from "../../audio/speaker.ts";
import { chooseFullScreen, fullScreenRefused } from "../../full-screen.ts";
import { chooseLanguage, language, MESSAGES, messages } from "../../language/current.ts";
import { LANGUAGES } from "../../language/languages.ts";
import { Options } from "../../parts/options.tsx";
import { Slider, Switch } from "../../parts/setting-rows.tsx";
import { changeSettings, settings } from "../../storage/settings.ts";

const inMilliseconds = (ticks: number) => `${Math.round((1000 * ticks) / TICKS_PER_SECOND)} ms`;

export function GeneralPage() {
  const { settings: say, commands } = messages.value;
  const { muted, ghost, touchButtons, fullScreen } = settings.value;
  return (
    <div class="groups">
      <section>
        <h2 class="label">{say.sound}</h2>
        <Slider
          name="musicVolume"
          label={say.music}
          inWords={say.percent}
          onSlide={() => playSound(MENU_SOUNDS.musicVolume, "music")}
        />
        <Slider
          name="effectsVolume"
          label={say.effects}
          inWords={say.percent}
          onSlide={() => playSound(MENU_SOUNDS.effectsVolume)}
        />
        <Switch label={commands.mute} isOn={muted} onTurn={(muted) => changeSettings({ muted })} />

        <h2 class="label">{say.handling}</h2>
        <Slider name="repeatDelay" label={say.repeatDelay} inWords={inMilliseconds} />
        <Slider name="repeatEvery" label={say.repeatEvery} inWords={inMilliseconds} />
        <Switch
          label={say.touchButtons}
          isOn={touchButtons}
          onTurn={(touchButtons) => changeSettings({ touchButtons })}
        />
      </section>
      <section>
        <h2 class="label">{say.display}</h2>
        <div class="setting" data-row>
          <Options
            label={say.language}
            values={LANGUAGES}
            chosen={language.value}
            nameOf={(name) => <span lang={name}>{MESSAGES[name].languageName}</span>}
            onChoose={chooseLanguage}
          />
        </div>
        <Switch label={say.ghost} isOn={ghost} onTurn={(ghost) => changeSettings({ ghost })} />
        <SystemOrNot name="reducedMotion" />
        <SystemOrNot name="highContrast" />
        {document.fullscreenEnabled && (
          <Switch label={say.fullScreen} isOn={fullScreen} onTurn={chooseFullScreen} />
        )}
        {fullScreenRefused.value && (
          <p class="note" role="alert">
            {say.fullScreenRefused}
          </p>
        )}
      </section>
    </div>
  );
}

function SystemOrNot({ name }: { readonly name: "reducedMotion" | "highContrast" }) {
  const say = messages.value.settings;
  return (
    <div class="setting" data-row>
      <Options
        label={say[name]}
        values={["system", "off", "on"] as const}
        chosen={settings.value[name]}
        nameOf={(choice) => say.choices[choice]}
        onChoose={(choice) => changeSettings({ [name]: choice })}
      />
    </div>
  );
}
