import { formatNumber, messages } from "../../language/current.ts";
import type { Messages } from "../../language/en.ts";
import { useLive } from "../../parts/use-live.ts";
import type { Play } from "../../play/play.ts";
import type { Banner } from "../../render/banners.ts";
import { mightOf } from "../../render/effects.ts";

/** The words inside the well: the countdown, and above the rim a chain's count, a new level or a record. */
export function Banners({ play }: { readonly play: Play }) {
  if (play.paused.value) return null;
  const { restarting } = messages.value.game;
  const countdown = play.readout.countdown.value;
  const restartProgress = play.readout.restartProgress.value;
  return (
    <>
      {restartProgress > 0 ? (
        <div class="banners">
          <p class="restarting">
            {restarting} <progress value={restartProgress} aria-label={restarting} />
          </p>
        </div>
      ) : (
        <TopBanner play={play} />
      )}
      {countdown > 0 && (
        <p key={countdown} class="countdown">
          {countdown}
        </p>
      )}
    </>
  );
}

function TopBanner({ play }: { readonly play: Play }) {
  const say = messages.value;
  const ref = useLive(play.readout.banner, (holder: HTMLDivElement, banner) => {
    const line = banner && elementOf(banner, say);
    // A new element plays the entrance again, which a seek within one banner must not do.
    if (line?.textContent === holder.textContent) return;
    // After `replaceChildren`, Chromium paints the whole wall again.
    holder.firstChild?.remove();
    if (line) holder.append(line);
  });
  return <div class="banners" ref={ref} />;
}

function elementOf(banner: Banner, { game, results }: Messages): HTMLElement {
  const line = document.createElement("p");
  line.className = "banner";
  if (banner.kind === "record") {
    line.append(results.newBest);
    return line;
  }
  const isChain = banner.kind === "chain";
  const count = document.createElement("strong");
  count.append(`${isChain ? "×" : ""}${formatNumber(banner.count)}`);
  line.style.setProperty("--might", String(isChain ? mightOf(banner.count) : 0));
  line.append(`${game[banner.kind]} `, count);
  return line;
}
