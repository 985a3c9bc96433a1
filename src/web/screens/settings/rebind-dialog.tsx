import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { disposeAll } from "../../browser/dispose.ts";
import { listen } from "../../browser/listen.ts";
import { nameOfCode } from "../../input/code-names.ts";
import { deviceInUse, type Press } from "../../input/presses.ts";
import { nameOfCommand } from "../../language/commands.ts";
import { screenMessages } from "../../language/screen-messages.ts";
import { deviceOfKeymap, type Keymap, WAY_OUT } from "../../settings/bindings.ts";
import { type AnyBindings, type Rebinding, rebind, type Slot, unbind } from "../../settings/rebinding.ts";
import { settings } from "../../settings/settings.ts";
import { Button } from "../../ui/button.tsx";
import { Dialog } from "../../ui/dialog.tsx";
import { Menu } from "../../ui/menu.tsx";

interface RebindDialogProps {
  readonly keymap: Keymap;
  readonly slot: Slot;
  readonly onChange: (bindings: AnyBindings, news: string) => void;
  readonly onCancel: () => void;
}

/** Waits for a key or a button. The other device, and Tab, work its menu meanwhile. */
export function RebindDialog({ keymap, slot, onChange, onCancel }: RebindDialogProps) {
  const say = screenMessages.value.settings;
  const device = deviceOfKeymap(keymap);
  const [refusal, setRefusal] = useState("");
  const withoutIt = unbind(settings.value[keymap], slot);

  function choose(code: string): void {
    const rebinding = rebind(settings.value[keymap], slot, code);
    if (code === WAY_OUT[device]) onCancel();
    else if ("bindings" in rebinding) onChange(rebinding.bindings, describe(rebinding, slot, code));
    else setRefusal(describe(rebinding, slot, code));
  }

  // Shift may be the start of Shift+Tab, so it counts only if it comes up with no other key in between.
  const shift = useRef<string | null>(null);
  useLayoutEffect(() =>
    disposeAll(
      listen("keydown", ({ code }) => {
        if (code !== shift.current) shift.current = null;
      }),
      listen("keyup", ({ code }) => code === shift.current && choose(code)),
    ),
  );

  function intercept({ device: from, code }: Press): boolean {
    shift.current = from === device && code.startsWith("Shift") ? code : null;
    const isOnButton = from === "keyboard" && document.activeElement?.matches("button");
    if (from !== device || code === "Tab" || (isOnButton && ["Enter", "Space"].includes(code))) return false;
    if (shift.current === null) choose(code);
    return true;
  }

  const wayOut = WAY_OUT[deviceInUse.value === "pad" && device === "pad" ? "pad" : "keyboard"];
  return (
    <Dialog kind="question" heading={nameOfCommand(slot.command)} onClose={onCancel}>
      <Menu onBack={onCancel} intercept={intercept}>
        <p class="prompt" tabIndex={-1} data-first="true">
          {say.pressNow[device]}
        </p>
        <p class="note">{say.cancels(nameOfCode(wayOut))}</p>
        <p class="clash" role="alert">
          {refusal}
        </p>
        <Button onPress={onCancel}>{say.cancel}</Button>
        {withoutIt && (
          <Button onPress={() => onChange(withoutIt, say.removed(nameOfCommand(slot.command)))}>
            {say.remove}
          </Button>
        )}
      </Menu>
    </Dialog>
  );
}

function describe(rebinding: Rebinding, { command }: Slot, code: string): string {
  const say = screenMessages.value.settings;
  const name = nameOfCode(code);
  switch (rebinding.kind) {
    case "bound":
      return say.bound(name, nameOfCommand(command));
    case "taken":
      return say.taken(name, nameOfCommand(rebinding.other));
    case "swapped":
      return say.swapped(
        name,
        nameOfCommand(rebinding.other),
        rebinding.bindings[rebinding.other]?.map(nameOfCode).join() ?? "",
      );
    case "needed":
      return say.needed(name, nameOfCommand(rebinding.other));
    case "reserved":
      return say.reserved;
  }
}
