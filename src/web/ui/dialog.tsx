import type { ComponentChildren } from "preact";
import { useId } from "preact/hooks";
import type { Setup } from "../../modes/setup.ts";
import { nameOfGame } from "./language/puzzles.ts";

interface DialogProps {
  readonly kind: "pause" | "results" | "question";
  readonly heading: string;
  /** The game that it stands over, to be named under the heading. */
  readonly setup?: Setup;
  /** What a screen reader reads out as the dialog opens. */
  readonly body?: ComponentChildren;
  /** For when the browser closes it, as Android's Back does. Without this, only its own buttons can. */
  readonly onClose?: () => void;
  readonly children: ComponentChildren;
}

function showModal(dialog: HTMLDialogElement | null): void {
  dialog?.showModal();
}

/** A card over a screen. The browser keeps the focus inside it. */
export function Dialog({ kind, heading, setup, body, onClose, children }: DialogProps) {
  const bodyId = useId();
  return (
    <dialog
      class={`overlay ${kind}`}
      ref={showModal}
      closedby={onClose ? "closerequest" : "none"}
      onClose={({ currentTarget }) => (onClose ? onClose() : showModal(currentTarget))}
      aria-label={heading}
      aria-describedby={bodyId}
    >
      {/* The browser focuses this first, and then the menu moves the focus to its own first control. */}
      <section class="panel dialog" tabIndex={-1}>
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
    </dialog>
  );
}
