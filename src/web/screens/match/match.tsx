import { useLayoutEffect, useMemo } from "preact/hooks";
import { botFailed } from "../../bot/ask.ts";
import { messages } from "../../language/current.ts";
import { type Play, pause } from "../../play/play.ts";
import { matchLayoutOf } from "../../render/match-layout.ts";
import { settings } from "../../storage/settings.ts";
import { viewport } from "../../viewport.ts";
import { Announcer } from "../game/announcer.tsx";
import { Pause } from "../game/pause.tsx";
import { Results } from "../game/results.tsx";
import { TouchButtons } from "../game/touch-buttons.tsx";
import { useRunning } from "../game/use-running.ts";
import { Arena } from "./arena.tsx";

export function MatchScreen({ play }: { readonly play: Play }) {
  const { rules, opponent, mode } = play.setup;
  const room = viewport.value;
  const isAlone = opponent !== null;
  const hasButtons = settings.value.touchButtons && isAlone;
  const layout = useMemo(
    () => matchLayoutOf(rules, room, isAlone, hasButtons),
    [rules, room, isAlone, hasButtons],
  );
  const field = useRunning(play, layout.wells[0].cell);
  useLayoutEffect(() => {
    if (isAlone && botFailed.value) pause(play);
  }, [botFailed.value]);
  const ending = play.ending.value;
  return (
    <main class={hasButtons ? "game match with-buttons" : "game match"}>
      <h1 class="unseen">Columnas: {messages.value.modes[mode]}</h1>
      <div {...field}>
        <Arena play={play} layout={layout} isPlayed />
        {hasButtons && <TouchButtons play={play} />}
      </div>
      {play.paused.value && <Pause play={play} listsControls={isAlone} />}
      {ending && <Results play={play} ending={ending} />}
      <Announcer play={play} />
    </main>
  );
}
