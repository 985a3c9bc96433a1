import { useLayoutEffect, useState } from "preact/hooks";
import { waitingChainOf } from "../../../bot/waiting.ts";
import { botFailed } from "../../gameplay/bot/status.ts";
import { useBotGame } from "../../gameplay/bot-game.ts";
import { toggleRunning, useViewerSound } from "../../gameplay/playback.ts";
import { gameOf } from "../../gameplay/well-view.ts";
import { LensButton } from "../../hud/lens-button.tsx";
import { RunButton, SpeedButton, shortcutsOf, ViewerLayout } from "../../hud/viewer-layout.tsx";
import type { WellProps } from "../../hud/well.tsx";
import { IconButton } from "../../ui/button.tsx";
import { messages } from "../../ui/language/current.ts";
import { Menu } from "../../ui/menu.tsx";
import { NotLoaded } from "../../ui/not-loaded.tsx";
import { goBack } from "../../ui/router/router.ts";

export function Watch() {
  const { coach: say, back } = messages.value;
  const view = useBotGame(1);
  useViewerSound(view);
  return (
    <main>
      <h1 class="unseen">{say.watch}</h1>
      <ViewerLayout name={say.theBot} view={view} lines={1}>
        <Menu onBack={goBack} intercept={shortcutsOf(view, { Space: () => toggleRunning(view) })}>
          <div class="transport" data-row>
            <IconButton icon="cross" label={back} onPress={goBack} />
            <RunButton view={view} onPress={() => toggleRunning(view)} />
            <SpeedButton view={view} />
            <LensButton context={view} />
            <Plans well={view.own} />
          </div>
        </Menu>
      </ViewerLayout>
    </main>
  );
}

/** The chain that the bot has built and not yet set off, which nobody could tell by looking. */
function Plans({ well }: WellProps) {
  const { coach: say, results } = messages.value;
  const [chains, setChains] = useState({ waiting: 0, longest: 0 });
  useLayoutEffect(() => {
    return well.cues.on(({ kind }) => {
      if (kind !== "enter") return;
      const game = gameOf(well);
      setChains({ waiting: waitingChainOf(game).steps, longest: game.longestChain });
    });
  }, [well]);

  if (botFailed.value) return <NotLoaded />;
  return (
    <p class="plans">
      <span>{say.waiting}</span> <strong>{chains.waiting}</strong>
      <span>{results.longestChain}</span> <strong>{chains.longest}</strong>
    </p>
  );
}
