import { useMemo } from "preact/hooks";
import { TICKS_PER_SECOND } from "../../../engine/rules.ts";
import { openInEditor } from "../../editor/draft.ts";
import { gameOf } from "../../game/well-view.ts";
import { screenMessages } from "../../language/screen-messages.ts";
import { formatTime } from "../../language/times.ts";
import { goBack } from "../../router/router.ts";
import { IconButton } from "../../ui/button.tsx";
import type { ReplayPlayer } from "./replay-player.ts";
import { firstTick, seekTo } from "./replay-player.ts";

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
      <IconButton icon="cross" label={screenMessages.value.back} onPress={goBack} />
      <SeekBar player={player} />
      <span aria-hidden="true">{timeAt(player, replay.ticks)}</span>
      {replay.rules.versus === null && (
        <IconButton
          icon="edit"
          label={screenMessages.value.editor.open}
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
          aria-label={screenMessages.value.viewer.timeline(index.chains.length)}
          aria-valuetext={timeAt(player, tick)}
          onInput={({ currentTarget }) => seekTo(player, currentTarget.valueAsNumber)}
        />
      </div>
    </>
  );
}
