import { formatNumber, messages } from "../../language/current.ts";
import type { Play } from "../../play/play.ts";
import { mightOf } from "../../render/effects.ts";

/** The words inside the well: the countdown, and above the rim a chain's count, a new level or a record. */
export function Banners({ play }: { readonly play: Play }) {
  if (play.paused.value) return null;
  const countdown = play.readout.countdown.value;
  return (
    <>
      <div class="banners">
        <TopBanner play={play} />
      </div>
      {countdown > 0 && (
        <p key={countdown} class="countdown">
          {countdown}
        </p>
      )}
    </>
  );
}

function TopBanner({ play }: { readonly play: Play }) {
  const say = messages.value.game;
  const banner = play.readout.banner.value;
  const restartProgress = play.readout.restartProgress.value;
  if (restartProgress > 0) {
    return (
      <p class="restarting">
        {say.restarting} <progress value={restartProgress} aria-label={say.restarting} />
      </p>
    );
  }
  if (banner === null) return null;
  if (banner.kind === "record")
    return (
      <p key="record" class="banner record">
        {messages.value.results.newBest}
      </p>
    );
  const isChain = banner.kind === "chain";
  // A new key makes a new element, and so plays the entrance again.
  return (
    <p
      key={`${banner.kind}${banner.count}`}
      class="banner"
      style={{ "--might": isChain ? mightOf(banner.count) : 0 }}
    >
      {say[banner.kind]} <strong>{`${isChain ? "×" : ""}${formatNumber(banner.count)}`}</strong>
    </p>
  );
}
