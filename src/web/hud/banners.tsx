import { useLayoutEffect, useRef } from "preact/hooks";
import type { Banner } from "../render/banners.ts";
import { intensityOf } from "../render/effects.ts";
import { reducedMotion } from "../storage/appearance.ts";
import { formatNumber, messages } from "../ui/language/current.ts";
import { formatSigned } from "../ui/language/times.ts";
import type { WellProps } from "./well.tsx";

/** The words inside the well: the countdown, and above the rim a chain's count, a new level or a record. */
export function Banners({ well: { context, hud } }: WellProps) {
  if (context.status.value === "paused") return null;
  const banner = hud.banner.value;
  const countdown = hud.countdown.value;
  // A new key makes a new countdown, which plays its entrance again.
  return (
    <>
      <div class="banners">{banner && <BannerLine banner={banner} />}</div>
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
  const line = useRef<HTMLParagraphElement>(null);
  useLayoutEffect(() => {
    if (!reducedMotion.peek())
      line.current?.animate({ scale: [1.45, 1] }, { duration: 220, easing: "ease-out" });
  }, [banner]);
  if (banner.kind === "record")
    return (
      <p class="banner" ref={line}>
        {results.newBest}
      </p>
    );
  if (banner.kind === "total")
    return (
      <p class="banner total" ref={line} style={{ "--intensity": intensityOf(banner.count) }}>
        ×{banner.count} <strong>{formatSigned(banner.points)}</strong>
      </p>
    );
  const isChain = banner.kind === "chain";
  return (
    <p class="banner" ref={line} style={{ "--intensity": isChain ? intensityOf(banner.count) : 0 }}>
      {game[banner.kind]} <strong>{`${isChain ? "×" : ""}${formatNumber(banner.count)}`}</strong>
    </p>
  );
}
