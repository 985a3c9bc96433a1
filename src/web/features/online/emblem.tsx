import { useMemo } from "preact/hooks";
import { COLOURS } from "../../../engine/jewel.ts";
import { makePiece } from "../../../engine/piece.ts";
import { drawPiece } from "../../../engine/queue.ts";
import { createRandom, hashOf } from "../../../engine/random.ts";
import { Jewels } from "../../ui/jewels.tsx";

/** A player's picture: three jewels that follow from their name. */
export function Emblem({ name, size }: { readonly name: string; readonly size: number }) {
  const rows = useMemo(() => [...makePiece(drawPiece(createRandom(hashOf(name)), COLOURS))], [name]);
  return <Jewels rows={rows} size={size} />;
}
