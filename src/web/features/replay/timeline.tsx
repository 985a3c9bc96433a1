import { useMemo } from "preact/hooks";
import { TICKS_PER_SECOND } from "../../../engine/rules.ts";
import { gameOf } from "../../gameplay/well-view.ts";
import { viewerWords } from "../../hud/words.ts";
import { IconButton } from "../../ui/button.tsx";
import { messages } from "../../ui/language/current.ts";
import { formatTime } from "../../ui/language/times.ts";
import { goBack } from "../../ui/router/router.ts";
import { openInEditor } from "../editor/draft.ts";
import { editorWords } from "../editor/words.ts";
import { firstTick, type ReplayPlayer, seekTo } from "./replay-player.ts";

interface PlayerProps {
  readonly player: ReplayPlayer;
}

/** The countdown is left out. */
function timeAt({ index }: ReplayPlayer, tick: number): string {
  return formatTime(Math.max(tick - firstTick(index), 0));
}

export function Timeline({ player }: PlayerProps) {
  const { replay, view } = player;
  return (
    <div class="timeline" data-row>
      <IconButton icon="cross" label={messages.value.back} onPress={goBack} />
      <SeekBar player={player} />
      <span aria-hidden="true">{timeAt(player, replay.ticks)}</span>
      {replay.rules.versus === null && (
        <IconButton
          icon="edit"
          label={editorWords.value.open}
          onPress={() => openInEditor(gameOf(view.own), replay.title)}
        />
      )}
    </div>
  );
}

function SeekBar({ player }: PlayerProps) {
  const { replay, index } = player;
  const tick = player.tick.value;
  // A mark for each chain, taller for a longer one.
  const marks = useMemo(
    () => index.chains.map(({ at, steps }) => `M${at} 8v${-Math.min(steps, 8)}`).join(""),
    [index],
  );
  return (
    <>
      <span aria-hidden="true">{timeAt(player, tick)}</span>
      <div>
        <svg aria-hidden="true" viewBox={`0 0 ${replay.ticks || 1} 8`} preserveAspectRatio="none">
          <path d={marks} />
        </svg>
        <input
          type="range"
          max={replay.ticks}
          value={tick}
          style={{ "--filled": `${(100 * tick) / (replay.ticks || 1)}%` }}
          data-stride={5 * TICKS_PER_SECOND}
          aria-label={viewerWords.value.timeline(index.chains.length)}
          aria-valuetext={timeAt(player, tick)}
          onInput={({ currentTarget }) => seekTo(player, currentTarget.valueAsNumber)}
        />
      </div>
    </>
  );
}
