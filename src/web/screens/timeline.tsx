import { TICKS_PER_SECOND } from "../../engine/rules.ts";
import { openInEditor } from "../editor/open.ts";
import { messages } from "../language/current.ts";
import { formatTime } from "../language/times.ts";
import { goBack } from "../navigation.ts";
import { IconButton } from "../parts/button.tsx";
import { useLive, useLiveText } from "../parts/use-live.ts";
import { seekTo, type Viewing } from "../play/viewing.ts";

/** The countdown is left out. */
function timeAt({ survey }: Viewing, ticks: number): string {
  return formatTime(Math.max(ticks - (survey.pieceStarts[0] ?? 0), 0));
}

export function Timeline({ viewing }: { readonly viewing: Viewing }) {
  const { replay, survey, at } = viewing;
  const elapsed = useLiveText(at, (ticks) => timeAt(viewing, ticks));
  const slider = useLive(at, (range: HTMLInputElement, ticks) => {
    range.valueAsNumber = ticks;
    range.setAttribute("aria-valuetext", timeAt(viewing, ticks));
    range.style.setProperty("--filled", `${(100 * ticks) / (replay.ticks || 1)}%`);
  });
  // Taller for a longer chain.
  const marks = survey.chains.map((chain) => `M${chain.at} 8v${-Math.min(chain.steps, 8)}`).join("");
  return (
    <div class="timeline" data-row>
      <IconButton icon="cross" label={messages.value.back} onPress={goBack} />
      <span aria-hidden="true" ref={elapsed} />
      <div>
        <svg aria-hidden="true" viewBox={`0 0 ${replay.ticks || 1} 8`} preserveAspectRatio="none">
          <path d={marks} />
        </svg>
        <input
          type="range"
          max={replay.ticks}
          ref={slider}
          data-stride={5 * TICKS_PER_SECOND}
          aria-label={messages.value.viewer.timeline(survey.chains.length)}
          onInput={({ currentTarget }) => seekTo(viewing, currentTarget.valueAsNumber)}
        />
      </div>
      <span aria-hidden="true">{timeAt(viewing, replay.ticks)}</span>
      {replay.rules.versus === null && (
        <IconButton
          icon="edit"
          label={messages.value.editor.open}
          onPress={() => openInEditor(viewing.shown.value.play.game, replay.title)}
        />
      )}
    </div>
  );
}
