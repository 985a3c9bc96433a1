import { useState } from "preact/hooks";
import * as v from "valibot";
import type { Position } from "../../../engine/resolve.ts";
import { positionTextIn } from "../../../formats/link.ts";
import { parsePosition } from "../../../formats/position.ts";
import { PositionError } from "../../../formats/position-error.ts";
import { edit } from "../../editor/draft.ts";
import { screenMessages } from "../../language/screen-messages.ts";
import { address } from "../../router/router.ts";
import { loadForTab, saveForTab } from "../../storage/stored.ts";
import { Button } from "../../ui/button.tsx";
import { CopyButton } from "../../ui/copy-button.tsx";
import { Dialog } from "../../ui/dialog.tsx";
import { Menu } from "../../ui/menu.tsx";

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

export interface Typed {
  readonly text: string;
  readonly fault: PositionError | null;
}

const typingKey = () => `typing.${address.peek().puzzle}`;

/** What was typed for this puzzle, and neither applied nor cancelled. */
export function keptTyping(): string | undefined {
  return loadForTab(typingKey(), v.string());
}

/** Esc and a reload keep the typing for next time. Only Cancel throws it away. */
export function TextDialog({ start, onClose }: { readonly start: Typed; readonly onClose: () => void }) {
  const { editor: say, settings, positionCauses } = screenMessages.value;
  const [{ text, fault }, setTyped] = useState(start);

  function type(typed: string): void {
    saveForTab(typingKey(), typed);
    setTyped({ text: typed, fault });
  }

  function finish(): void {
    saveForTab(typingKey(), null);
    onClose();
  }

  function apply(): void {
    const found = readTyped(text, edit);
    if (found) setTyped({ text, fault: found });
    else finish();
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
          onInput={({ currentTarget }) => type(currentTarget.value)}
        />
        <p class="clash" role="alert">
          {fault && say.badLine(fault.line, fault.explain(positionCauses))}
        </p>
        <div class="button-row" data-row>
          <Button onPress={apply}>{say.apply}</Button>
          <CopyButton label={say.copyText} text={() => text} />
          <Button onPress={finish}>{settings.cancel}</Button>
        </div>
      </Menu>
    </Dialog>
  );
}
