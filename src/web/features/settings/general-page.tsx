import { LANGUAGES } from "../../../formats/languages.ts";
import { playMenuSound } from "../../audio/on-demand.ts";
import { fixedScene, linkScene, SCENE_NAMES, SCENES } from "../../scenes/scenes.ts";
import {
  chooseFullScreen,
  fullScreenRefused,
  isAppleTouch,
  offersFullScreen,
} from "../../storage/full-screen.ts";
import { changeSettings, settings } from "../../storage/settings.ts";
import { chooseLanguage, LANGUAGE_NAMES, language, messages } from "../../ui/language/current.ts";
import { Options } from "../../ui/options.tsx";
import { Slider, Switch } from "../../ui/setting-rows.tsx";
import { SettingSlider } from "../../ui/setting-slider.tsx";
import { settingsWords } from "./words.ts";

export function GeneralPage() {
  const say = settingsWords.value;
  const { commands } = messages.value;
  const { muted, ghost, fullScreen } = settings.value;
  return (
    <div class="groups">
      <section>
        <h2 class="label">{say.sound}</h2>
        <SettingSlider
          name="musicVolume"
          label={say.music}
          inWords={say.percent}
          onChange={() => playMenuSound("musicVolume")}
        />
        <SettingSlider
          name="effectsVolume"
          label={say.effects}
          inWords={say.percent}
          onChange={() => playMenuSound("effectsVolume")}
        />
        <Switch label={commands.mute} isOn={muted} onTurn={(muted) => changeSettings({ muted })} />
      </section>
      <section>
        <h2 class="label">{say.display}</h2>
        <div class="setting" data-row>
          <Options
            label={say.language}
            values={LANGUAGES}
            chosen={language.value}
            nameOf={(name) => <span lang={name}>{LANGUAGE_NAMES[name]}</span>}
            onChoose={chooseLanguage}
          />
        </div>
        <SceneChoice />
        <Switch label={say.ghost} isOn={ghost} onTurn={(ghost) => changeSettings({ ghost })} />
        <SystemOrNot name="reducedMotion" />
        <SystemOrNot name="highContrast" />
        {isAppleTouch && <p class="note">{say.installForFullScreen}</p>}
        {offersFullScreen && <Switch label={say.fullScreen} isOn={fullScreen} onTurn={chooseFullScreen} />}
        {fullScreenRefused.value && (
          <p class="note" role="alert">
            {say.fullScreenRefused}
          </p>
        )}
      </section>
    </div>
  );
}

/** The scene behind the menu changes as it slides. */
function SceneChoice() {
  const say = settingsWords.value;
  function choose(scene: number): void {
    linkScene.value = null;
    changeSettings({ scene });
  }
  return (
    <Slider
      label={say.scene}
      range={{ min: 0, max: SCENES.length, step: 1 }}
      value={fixedScene.value ?? 0}
      inWords={(scene) => SCENE_NAMES.get(scene)?.[language.value] ?? say.anyScene}
      onSlide={choose}
    />
  );
}

function SystemOrNot({ name }: { readonly name: "reducedMotion" | "highContrast" }) {
  const say = settingsWords.value;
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
