const TRIAL_SIZE = { width: 10, height: 6 };
/** In rem. */
const TRIAL_ROOM = { across: 19, down: 15 };

const inMilliseconds = (ticks: number) => `${Math.round((1000 * ticks) / TICKS_PER_SECOND)} ms`;

export function HandlingPage() {
  const say = messages.value.settings;
  const { touchButtons, showsPace } = settings.value;
  return (
    <div class="groups">
      <section>
        <SettingSlider name="repeatDelay" label={say.repeatDelay} inWords={inMilliseconds} />
        <SettingSlider name="repeatEvery" label={say.repeatEvery} inWords={(ticks) => (ticks === 0 ? say.instant : inMilliseconds(ticks))} />
        <SettingSlider name="softDropEvery" label={say.softDropEvery} inWords={inMilliseconds} />
        <SettingSlider name="dragSensitivity" label={say.dragSensitivity} inWords={say.percent} />
        <Switch label={say.touchButtons} isOn={touchButtons} onTurn={(touchButtons) => changeSettings({ touchButtons })} />
        <Switch label={say.showsPace} isOn={showsPace} onTurn={(showsPace) => changeSettings({ showsPace })} />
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

/** A small well that is never saved. While it is being tried, it has the keys. */
function Trial() {
  const say = messages.value.settings;
  const [isTrying, setTrying] = useState(false);
  const [round, setRound] = useState(0);
  const game = useMemo(trialGame, [round, settings.value.softDropEvery]);
  const { view } = game;
  const { rem, pixelRatio } = viewport.value;
  const fit = fitOf(TRIAL_SIZE, TRIAL_ROOM.across * rem, TRIAL_ROOM.down * rem, false, pixelRatio);

  useLayoutEffect(() => {
    if (!isTrying) return undefined;
    resume(view);
    return disposeAll(
      runLoop(view, pollPadsInUse),
      bindControls(game, () => fit.cell),
      view.status.subscribe((status) => status === "paused" && setTrying(false)),
      view.confirmed.on(({ kind }) => kind === "finish" && setRound(round + 1)),
      listen("pointerdown", ({ target }) => target instanceof Element && !target.closest(".trial") && setTrying(false)),
      () => {
        view.status.value = "stopped";
      },
    );
  }, [game, isTrying]);

  return (
    <section class="trial" style={wellStyle(TRIAL_SIZE, fit)}>
      <div class="ghost-well field" onPointerUp={() => setTrying(true)}>
        <Well well={view.wells[0]} cell={fit.cellInDevicePixels} />
      </div>
      <Button onPress={() => setTrying(!isTrying)}>
        <span aria-live="polite">{isTrying ? say.trying(deviceInUse.value === "touch" ? messages.value.gestures.tap : nameOfCode(WAY_OUT[deviceInUse.value])) : say.tryIt}</span>
      </Button>
    </section>
  );
}
