import type { WellView } from "../game/well-view.ts";
import type { Mood } from "../ui/face.tsx";

const BIG_CHAIN = 3;

function isChaining({ hud }: WellView): boolean {
  const banner = hud.banner.value;
  return banner?.kind === "chain" && banner.count >= BIG_CHAIN;
}

/** How the player of one well looks, from what is happening in both. */
export function moodOf(own: WellView, rival: WellView): Mood {
  const result = own.hud.roundResult.value;
  if (result !== null) return result === "drawn" ? "shocked" : result;
  if (isChaining(rival)) return "shocked";
  if (own.hud.inDanger.value || own.hud.isOutmatched.value) return "worried";
  return isChaining(own) || rival.hud.inDanger.value ? "pleased" : "calm";
}
