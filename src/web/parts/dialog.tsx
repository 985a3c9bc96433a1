import type { ComponentChildren } from "preact";
import { useId } from "preact/hooks";
import { nameOfGame } from "../language/puzzles.ts";
import type { Setup } from "../play/setup.ts";

interface DialogProps {
  readonly kind: "pause" | "results" | "question";
  readonly heading: string;
  /** The game that it stands over, to be named under the heading. */
  readonly setup?: Setup;
  /** What a screen reader reads out as the dialog opens. */
  readonly body?: ComponentChildren;
  readonly children: ComponentChildren;
}

/** A card over a screen. Whoever shows it makes that screen `inert`. */
export function Dialog({ kind, heading, setup, body, children }: DialogProps) {
  const bodyId = useId();
  return (
    <div class={`veil ${kind}`}>
      <section
        class="panel dialog"
        role="dialog"
        aria-modal="true"
        aria-label={heading}
        aria-describedby={bodyId}
      >
        <header>
          <h2>{heading}</h2>
          {setup && <p class="label">{nameOfGame(setup)}</p>}
          {setup?.title && <p class="position-title">{setup.title}</p>}
        </header>
        <div id={bodyId} class="dialog-body">
          {body}
        </div>
        {children}
      </section>
    </div>
  );
}
