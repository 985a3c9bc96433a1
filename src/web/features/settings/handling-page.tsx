import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { TICKS_PER_SECOND } from "../../../engine/rules.ts";
import { modeSetup } from "../../../modes/setup.ts";
import { disposeAll, listen } from "../../browser/events.ts";
import { viewport } from "../../browser/viewport.ts";
import { bindControls } from "../../gameplay/bind-controls.ts";
import { present, resume, stepView } from "../../gameplay/game-view.ts";
import { runLoop } from "../../gameplay/loop.ts";
import { newGame, type PlayedGame } from "../../gameplay/played-game.ts";
import { wellStyle } from "../../hud/solo-well.tsx";
import { Well } from "../../hud/well.tsx";
import { pollPadsInUse } from "../../input/pads.ts";
import { deviceInUse } from "../../input/presses.ts";
import { fitOf } from "../../render/layout.ts";
import { WAY_OUT } from "../../storage/bindings.ts";
import { changeSettings, settings } from "../../storage/settings.ts";
import { Button } from "../../ui/button.tsx";
import { nameOfCode } from "../../ui/code-names.ts";
import { Switch } from "../../ui/setting-rows.tsx";
import { SettingSlider } from "../../ui/setting-slider.tsx";
import { settingsWords } from "./words.ts";

const TRIAL_SIZE = { width: 10, height: 6 };
/** In rem. */
const TRIAL_ROOM = { across: 19, down: 15 };

const inMilliseconds = (ticks: number) => `${Math.round((1000 * ticks) / TICKS_PER_SECOND)} ms`;

export function HandlingPage() {
  const say = settingsWords.value;
  const { touchButtons, showsPace } = settings.value;
  return (
    <div class="groups">
      <section>
        <SettingSlider name="repeatDelay" label={say.repeatDelay} inWords={inMilliseconds} />
        <SettingSlider
          name="repeatEvery"
          label={say.repeatEvery}
          inWords={(ticks) => (ticks === 0 ? say.instant : inMilliseconds(ticks))}
        />
        <SettingSlider name="softDropEvery" label={say.softDropEvery} inWords={inMilliseconds} />
        <SettingSlider name="dragSensitivity" label={say.dragSensitivity} inWords={say.percent} />
        <Switch
          label={say.touchButtons}
          isOn={touchButtons}
          onTurn={(touchButtons) => changeSettings({ touchButtons })}
        />
        <Switch
          label={say.showsPace}
          isOn={showsPace}
          onTurn={(showsPace) => changeSettings({ showsPace })}
        />
        <p class="note">{say.softDropOnline}</p>
      </section>
      <Trial />
    </div>
  );
}

function trialGame(): PlayedGame {
  const setup = modeSetup("practice", { ...TRIAL_SIZE, gravity: false });
  const game = newGame(setup);
  game.view.status.value = "stopped";
  stepView(game.view);
  present(game.view);
  return game;
}

/** A tap on the well cycles the piece, so a finger ends the trial by the button itself. */
function wayOutInWords(): string {
  const say = settingsWords.value;
  const device = deviceInUse.value;
  return device === "touch" ? say.endTrial : say.trying(nameOfCode(WAY_OUT[device]));
}

/** A small well that is never saved. While it is being tried, it has the keys. */
function Trial() {
  const say = settingsWords.value;
  const [isTrying, setTrying] = useState(false);
  const [round, setRound] = useState(0);
  const game = useMemo(trialGame, [round, settings.value.softDropEvery]);
  const { view } = game;
  const section = useRef<HTMLElement>(null);
  const { rem, pixelRatio } = viewport.value;
  const fit = fitOf(TRIAL_SIZE, TRIAL_ROOM.across * rem, TRIAL_ROOM.down * rem, false, pixelRatio);

  useLayoutEffect(() => {
    if (!isTrying) return undefined;
    section.current?.scrollIntoView({ block: "nearest" });
    resume(view);
    return disposeAll(
      runLoop(view, pollPadsInUse),
      bindControls(game, () => fit.cell),
      view.status.subscribe((status) => status === "paused" && setTrying(false)),
      view.confirmed.on(({ kind }) => kind === "finish" && setRound(round + 1)),
      listen(
        "pointerdown",
        ({ target }) => target instanceof Element && !target.closest(".trial") && setTrying(false),
      ),
      () => {
        view.status.value = "stopped";
      },
    );
  }, [game, isTrying]);

  return (
    <section ref={section} class="trial" style={wellStyle(TRIAL_SIZE, fit)}>
      {/* biome-ignore lint/a11y: keys and pads have the button below. */}
      <div class="ghost-well field" onClick={() => setTrying(true)}>
        <Well well={view.own} cell={fit.cellInDevicePixels} />
      </div>
      <Button onPress={() => setTrying(!isTrying)}>
        <span aria-live="polite">{isTrying ? wayOutInWords() : say.tryIt}</span>
      </Button>
    </section>
  );
}
