import type { ComponentChildren } from "preact";
import { messages } from "../language/current.ts";
import type { Setup } from "../play/setup.ts";

interface DialogProps {
  readonly kind: "pause" | "results";
  readonly heading: string;
  readonly setup: Setup;
  readonly children: ComponentChildren;
}

/** A card over the game, which names the game under its heading. */
export function Dialog({ kind, heading, setup, children }: DialogProps) {
  return (
    <div class={`veil ${kind}`}>
      <section class="panel dialog" role="dialog" aria-modal="true" aria-label={heading}>
        <header>
          <h2>{heading}</h2>
          <p class="label">{messages.value.modes[setup.mode]}</p>
          {setup.title && <p class="position-title">{setup.title}</p>}
        </header>
        {children}
      </section>
    </div>
  );
}
