import { useSignal } from "@preact/signals";
import { useLayoutEffect, useMemo, useState } from "preact/hooks";
import { createProbe, probePotential } from "../../bot/potential.ts";
import { botFailed } from "../bot/ask.ts";
import { createWatching, runWatching } from "../bot/watching.ts";
import { messages } from "../language/current.ts";
import { openPage } from "../navigation.ts";
import { IconButton } from "../parts/button.tsx";
import { Menu } from "../parts/menu.tsx";
import type { Play } from "../play/play.ts";
import { followCues } from "../play/player.ts";
import { RunButton, SpeedButton, shortcutsOf, Theatre, useAudience } from "./theatre.tsx";

export function Watch() {
  const { coach: say, back } = messages.value;
  const watching = useMemo(() => createWatching(1), []);
  const isRunning = useSignal(true);
  const { play } = watching.shown.value;
  useLayoutEffect(() => (isRunning.value ? runWatching(watching) : undefined), [isRunning.value]);
  useAudience(play, isRunning, watching.speed);

  const leave = () => openPage("modes");
  function runOrStop(): void {
    isRunning.value = !isRunning.value;
  }
  return (
    <main>
      <h1 class="unseen">{say.watch}</h1>
      <Theatre name={say.theBot} play={play} lines={1}>
        <Menu onBack={leave} intercept={shortcutsOf(watching.speed, { Space: runOrStop })}>
          <div class="transport" data-row>
            <IconButton icon="cross" label={back} onPress={leave} />
            <RunButton isRunning={isRunning.value} onPress={runOrStop} />
            <SpeedButton speed={watching.speed} />
            <Plans play={play} />
          </div>
        </Menu>
      </Theatre>
    </main>
  );
}

/** What the bot is up to, which nobody could tell by looking. */
function Plans({ play }: { readonly play: Play }) {
  const say = messages.value.coach;
  const [waiting, setWaiting] = useState(0);
  useLayoutEffect(() => {
    const probe = createProbe(play.game.well);
    return followCues(play, ({ kind }) => {
      if (kind !== "enter") return;
      probePotential(play.game.well, probe);
      setWaiting(probe.steps);
    });
  }, [play]);
  if (botFailed.value)
    return (
      <p class="plans" role="alert">
        {say.failed}
      </p>
    );
  return (
    <p class="plans">
      <span>{say.waiting}</span> <strong>{waiting}</strong> <span>{messages.value.results.longestChain}</span>{" "}
      <strong>{play.game.longestChain}</strong>
    </p>
  );
}
