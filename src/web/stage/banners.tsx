import { formatNumber, messages } from "../language/current.ts";
import type { Banner } from "../render/banners.ts";
import { intensityOf } from "../render/effects.ts";
import type { WellProps } from "./well.tsx";

/** The words inside the well: the countdown, and above the rim a chain's count, a new level or a record. */
export function Banners({ well: { context, hud } }: WellProps) {
  if (context.status.value === "paused") return null;
  const banner = hud.banner.value;
  const countdown = hud.countdown.value;
  // A new key makes a new element, which plays its entrance again.
  return (
    <>
      <div class="banners">{banner && <BannerLine key={JSON.stringify(banner)} banner={banner} />}</div>
      {countdown > 0 && (
        <p key={countdown} class="countdown">
          {countdown}
        </p>
      )}
    </>
  );
}

function BannerLine({ banner }: { readonly banner: Banner }) {
  const { game, results } = messages.value;
  if (banner.kind === "record") return <p class="banner">{results.newBest}</p>;
  const isChain = banner.kind === "chain";
  return (
    <p class="banner" style={{ "--intensity": isChain ? intensityOf(banner.count) : 0 }}>
      {game[banner.kind]} <strong>{`${isChain ? "×" : ""}${formatNumber(banner.count)}`}</strong>
    </p>
  );
}
