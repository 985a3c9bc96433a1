import { useState } from "preact/hooks";
import { parsePosition } from "../../../formats/position.ts";
import { PositionError } from "../../../formats/position-error.ts";
import { replace } from "../../editor/draft.ts";
import { messages } from "../../language/current.ts";
import { Button } from "../../ui/button.tsx";
import { CopyButton } from "../../ui/copy-button.tsx";
import { Dialog } from "../../ui/dialog.tsx";
import { Menu } from "../../ui/menu.tsx";

/** Puts the text in the editor. If it cannot be read, nothing changes, and this gives the fault. */
export function applyText(text: string): PositionError | null {
  try {
    replace(parsePosition(text));
    return null;
  } catch (error) {
    if (error instanceof PositionError) return error;
    throw error;
  }
}

export interface Typed {
  readonly text: string;
  readonly fault: PositionError | null;
}

export function TextDialog({ start, onClose }: { readonly start: Typed; readonly onClose: () => void }) {
  const { editor: say, settings, positionCauses } = messages.value;
  const [{ text, fault }, setTyped] = useState(start);
  function apply(): void {
    const found = applyText(text);
    if (found) setTyped({ text, fault: found });
    else onClose();
  }
  return (
    <Dialog kind="question" heading={say.text} body={<p class="note">{say.aboutText}</p>} onClose={onClose}>
      <Menu onBack={onClose}>
        <textarea
          value={text}
          rows={12}
          spellcheck={false}
          autocapitalize="off"
          aria-label={say.text}
          data-first="true"
          data-stop
          onInput={({ currentTarget }) => setTyped({ text: currentTarget.value, fault })}
        />
        <p class="clash" role="alert">
          {fault && say.badLine(fault.line, fault.explain(positionCauses))}
        </p>
        <div class="button-row" data-row>
          <Button onPress={apply}>{say.apply}</Button>
          <CopyButton label={say.copyText} text={() => text} />
          <Button onPress={onClose}>{settings.cancel}</Button>
        </div>
      </Menu>
    </Dialog>
  );
}
