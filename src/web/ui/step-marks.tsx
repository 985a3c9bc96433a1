import { useMemo } from "preact/hooks";
import type { ClearedJewel, WaitingChain } from "../../bot/waiting.ts";
import { makeJewel } from "../../engine/jewel.ts";
import type { Cell } from "../../engine/well.ts";
import { viewport } from "../browser/viewport.ts";
import { Jewels } from "./jewels.tsx";

/** These are laid over a well or a picture of one, and take their scale from `--cell`. */
export function placeAt({ column, row }: Cell) {
  return { "--column": column, "--row": row };
}

/** On each jewel that clears, its step, in a corner that the jewel's cut leaves free. */
export function StepMarks({ cleared }: { readonly cleared: readonly ClearedJewel[] }) {
  return (
    <>
      {cleared.map((jewel) => (
        <span
          key={`${jewel.column} ${jewel.row}`}
          class="mark step-mark"
          style={{ ...placeAt(jewel), "--step": jewel.step }}
        >
          {jewel.step}
        </span>
      ))}
    </>
  );
}

interface GhostJewelsProps {
  /** The lowest of them. */
  readonly at: Cell;
  /** Top first. */
  readonly letters: string;
  /** In CSS pixels. */
  readonly cell: number;
  readonly kind: "trigger" | "planned" | "later";
}

/** Jewels that are not there yet, in a dashed frame. */
export function GhostJewels({ at, letters, cell, kind }: GhostJewelsProps) {
  const rows = useMemo(() => [...letters], [letters]);
  return (
    <span class={`mark ghost-jewels ${kind}`} style={placeAt(at)}>
      <Jewels rows={rows} size={cell / viewport.value.rem} />
    </span>
  );
}

/** A waiting chain: the jewel that would set it off, and its steps. */
export function WaitingMarks({ waiting, cell }: { readonly waiting: WaitingChain; readonly cell: number }) {
  if (waiting.steps === 0) return null;
  return (
    <>
      <GhostJewels
        at={waiting.trigger}
        letters={makeJewel(waiting.trigger.jewel)}
        cell={cell}
        kind="trigger"
      />
      <StepMarks cleared={waiting.cleared} />
    </>
  );
}
