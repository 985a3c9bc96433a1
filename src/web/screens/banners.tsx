import { formatNumber, messages } from "../language/current.ts";
import type { Play } from "../play/play.ts";

/** The words inside the well: the countdown, and above the rim the chain's count, a new level or the goal. */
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
  const say = messages.value.game;
  const { banner, restartProgress } = play.readout.value;
  const { goal } = play.game.rules;
  if (restartProgress > 0) {
    return (
      <p class="note">
        {say.restarting} <progress value={restartProgress} aria-label={say.restarting} />
      </p>
    );
  }
  if (banner) {
    // A new key makes a new element, and so plays the entrance again.
    return (
      <p key={`${banner.kind}${banner.count}`} class={`banner ${banner.kind}`}>
        {say[banner.kind]}{" "}
        <strong>{`${banner.kind === "chain" ? "×" : ""}${formatNumber(banner.count)}`}</strong>
      </p>
    );
  }
  if (goal === null) return null;
  return (
    <p class="note">
      <span class="label">{say.goal}</span>{" "}
      {goal.kind === "clear" ? say.clearGoal : say.chainGoal(goal.steps)}
    </p>
  );
}
