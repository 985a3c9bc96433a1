import { formatNumber, messages } from "../language/current.ts";
import type { Play } from "../play/play.ts";

/** The words inside the well: the countdown, and above the rim the chain's count or a new level. */
export function Banners({ play }: { readonly play: Play }) {
  if (play.paused.value) return null;
  const { countdown } = play.readout.value;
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
  const { game: say, title } = messages.value;
  const { banner, countdown, restartProgress } = play.readout.value;
  if (restartProgress > 0) {
    return (
      <p class="restarting">
        {say.restarting} <progress value={restartProgress} aria-label={say.restarting} />
      </p>
    );
  }
  if (banner === null) return countdown > 0 ? <p class="needs-keyboard">{title.needsKeyboard}</p> : null;
  // A new key makes a new element, and so plays the entrance again.
  return (
    <p key={`${banner.kind}${banner.count}`} class="banner">
      {say[banner.kind]}{" "}
      <strong>{`${banner.kind === "chain" ? "×" : ""}${formatNumber(banner.count)}`}</strong>
    </p>
  );
}
