import { useRef, useState } from "preact/hooks";
import * as v from "valibot";
import type { Position } from "../../../engine/resolve.ts";
import { isPosition, makePosition, parsePosition } from "../../../formats/position.ts";
import { PositionError } from "../../../formats/position-error.ts";
import { positionTextIn } from "../../../formats/position-link.ts";
import { loadForTab, saveForTab } from "../../storage/stored.ts";
import { Button } from "../../ui/button.tsx";
import { CopyButton } from "../../ui/copy-button.tsx";
import { Dialog } from "../../ui/dialog.tsx";
import { causes } from "../../ui/language/causes.ts";
import { messages } from "../../ui/language/current.ts";
import { Menu } from "../../ui/menu.tsx";
import { address } from "../../ui/router/router.ts";
import { draft, edit, openAsNew } from "./draft.ts";
import { editorWords } from "./words.ts";

/** Reads a position's text or its link, and hands it to `use`. Returns the fault if it cannot be read. */
export function readTyped(text: string, use: (position: Position) => void): PositionError | null {
  try {
    use(parsePosition(positionTextIn(text)));
    return null;
  } catch (error) {
    if (error instanceof PositionError) return error;
    throw error;
  }
}

const Typing = v.object({
  text: v.string(),
  /** The draft's text when the typing began. The typing is out of date once the draft differs. */
  base: v.string(),
  /** True once another position has taken the place of the draft's text. */
  isAnother: v.boolean(),
});
type Typing = v.InferOutput<typeof Typing>;

export type Typed = Typing & { readonly fault?: PositionError };

const typingKey = () => `typing.${address.peek().puzzle}`;

/** What was typed for this puzzle, and neither applied nor cancelled: one text for each base, the latest last. */
function keptTypings(): Typing[] {
  return loadForTab(typingKey(), v.array(Typing)) ?? [];
}

/** The draft's own text, or the typing that was left on the draft as it is now. */
export function typingForDraft(): Typing {
  const base = makePosition(draft.peek());
  return keptTypings().find((typing) => typing.base === base) ?? { text: base, base, isAnother: false };
}

/** Whether an input that is about to happen replaces the whole text, or brings in a link or a well. */
function bringsAnother({ value, selectionStart, selectionEnd }: HTMLTextAreaElement, added: string): boolean {
  const kept = value.slice(0, selectionStart) + value.slice(selectionEnd);
  if (kept.trim() === "") return true;
  const text = positionTextIn(added);
  return text !== added || (text.includes("\n") && isPosition(text) && parsePosition(text).board.length > 0);
}

/**
 * Esc and a reload keep the typing, and only Cancel throws it away. Apply changes the draft only with a text that
 * was made from the draft as it is now. Any other text becomes a new puzzle.
 */
export function TextDialog({ start, onClose }: { readonly start: Typed; readonly onClose: () => void }) {
  const say = editorWords.value;
  const { positionCauses } = causes.value;
  const [typed, setTyped] = useState(start);
  const { text, base, fault } = typed;
  const isReplacing = useRef(false);
  const addsPuzzle = typed.isAnother || base !== makePosition(draft.value);
  const kept = keptTypings();
  const others = kept.filter((typing) => typing.base !== base);
  // Each press brings back an older text, and after the oldest comes the newest.
  const earlier = kept[kept.findIndex((typing) => typing.base === base) - 1] ?? others.at(-1);

  function type(to: string): void {
    const typing = { text: to, base, isAnother: to !== base && (typed.isAnother || isReplacing.current) };
    saveForTab(typingKey(), to === base ? others : [...others, typing]);
    setTyped({ ...typed, ...typing });
  }

  function finish(): void {
    saveForTab(typingKey(), others);
    onClose();
  }

  function apply(): void {
    const found = readTyped(text, (position) => {
      finish();
      (addsPuzzle ? openAsNew : edit)(position);
    });
    if (found) setTyped({ ...typed, fault: found });
  }

  return (
    <Dialog
      kind="question"
      heading={say.text}
      body={
        <p class="note" aria-live="polite">
          {addsPuzzle ? say.addsPuzzle : say.aboutText}
        </p>
      }
      onClose={onClose}
    >
      <Menu onBack={onClose}>
        <textarea
          value={text}
          rows={12}
          spellcheck={false}
          autocapitalize="off"
          aria-label={say.text}
          data-first="true"
          data-stop
          // A link is a whole position, so it takes the place of the text wherever it is pasted.
          onPaste={({ currentTarget, clipboardData }) => {
            const pasted = clipboardData?.getData("text") ?? "";
            if (positionTextIn(pasted) !== pasted) currentTarget.select();
          }}
          onBeforeInput={({ currentTarget, data }) => {
            isReplacing.current = bringsAnother(currentTarget, data ?? "");
          }}
          onInput={({ currentTarget }) => type(currentTarget.value)}
        />
        <p class="clash" role="alert">
          {fault && say.badLine(fault.line, fault.explain(positionCauses))}
        </p>
        {earlier && <Button onPress={() => setTyped(earlier)}>{say.otherTyping}</Button>}
        <div class="button-row" data-row>
          <Button onPress={apply}>{say.apply}</Button>
          <CopyButton label={say.copyText} text={() => text} />
          <Button onPress={finish}>{messages.value.cancel}</Button>
        </div>
      </Menu>
    </Dialog>
  );
}
