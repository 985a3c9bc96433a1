import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { disposeAll, listen } from "../../browser/events.ts";
import { deviceInUse, type Press } from "../../input/presses.ts";
import { type AnyBindings, COMMANDS, deviceOfKeymap, type Keymap, WAY_OUT } from "../../storage/bindings.ts";
import { type Rebinding, rebind, type Slot, unbind } from "../../storage/rebinding.ts";
import { settings } from "../../storage/settings.ts";
import { Button } from "../../ui/button.tsx";
import { nameOfCode } from "../../ui/code-names.ts";
import { Dialog } from "../../ui/dialog.tsx";
import { messages } from "../../ui/language/current.ts";
import { Menu } from "../../ui/menu.tsx";
import { settingsWords } from "./words.ts";

interface RebindDialogProps {
  readonly keymap: Keymap;
  readonly slot: Slot;
  readonly onChange: (bindings: AnyBindings, news: string) => void;
  readonly onCancel: () => void;
}

/** Waits for a key or a button. The other device, and Tab, work its menu meanwhile. */
export function RebindDialog({ keymap, slot, onChange, onCancel }: RebindDialogProps) {
  const say = settingsWords.value;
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
        <Button onPress={onCancel}>{messages.value.cancel}</Button>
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
  const say = settingsWords.value;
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

/** A command of two players' keys has its seat in front, as in `1.left`. */
export function nameOfCommand(name: string): string {
  const { commands, versus } = messages.value;
  const [, seat, own = name] = /^(\d)\.(.*)/.exec(name) ?? [];
  const command = COMMANDS.find((known) => known === own);
  const words = command ? commands[command] : name;
  return seat ? `${versus.player(Number(seat) + 1)} · ${words}` : words;
}
