import { useRef, useState } from "preact/hooks";
import { type Bindings, type Device, WAY_OUT } from "../../input/bindings.ts";
import { nameOfCode } from "../../input/code-names.ts";
import type { Press } from "../../input/presses.ts";
import { type Rebinding, rebind, type Slot, unbind } from "../../input/rebinding.ts";
import { messages } from "../../language/current.ts";
import { Button } from "../../parts/button.tsx";
import { Dialog } from "../../parts/dialog.tsx";
import { Menu } from "../../parts/menu.tsx";
import { changeSettings, settings } from "../../storage/settings.ts";

interface RebindDialogProps {
  readonly device: Device;
  readonly slot: Slot;
  readonly onDone: (news: string) => void;
}

/** Waits for a key or a button. The other device, and Tab, work its menu meanwhile. */
export function RebindDialog({ device, slot, onDone }: RebindDialogProps) {
  const { settings: say, commands } = messages.value;
  const [refusal, setRefusal] = useState("");
  const usesTab = useRef(false);
  const withoutIt = unbind(settings.value[device], slot);
  const cancel = () => onDone("");

  function finish(bindings: Bindings, news: string): void {
    changeSettings({ [device]: bindings });
    onDone(news);
  }

  function intercept({ device: from, code }: Press): boolean {
    usesTab.current ||= code === "Tab";
    if (from !== device || usesTab.current) return false;
    const rebinding = rebind(settings.value[device], slot, code);
    const news = describe(rebinding, slot, code);
    if ("bindings" in rebinding) finish(rebinding.bindings, news);
    else if (code === WAY_OUT[device]) cancel();
    else setRefusal(news);
    return true;
  }

  const body = (
    <>
      <p>{say.pressNow[device]}</p>
      {slot.command !== "pause" && <p class="note">{say.cancels(nameOfCode(WAY_OUT[device]))}</p>}
      <p class="clash" role="alert">
        {refusal}
      </p>
    </>
  );
  return (
    <Dialog kind="question" heading={commands[slot.command]} body={body}>
      <Menu onBack={cancel} intercept={intercept}>
        <Button onPress={cancel}>{say.cancel}</Button>
        {withoutIt && <Button onPress={() => finish(withoutIt, "")}>{say.remove}</Button>}
      </Menu>
    </Dialog>
  );
}

function describe(rebinding: Rebinding, { command }: Slot, code: string): string {
  const { settings: say, commands } = messages.value;
  const name = nameOfCode(code);
  switch (rebinding.kind) {
    case "bound":
      return say.bound(name, commands[command]);
    case "taken":
      return say.taken(name, commands[rebinding.other]);
    case "swapped":
      return say.swapped(
        name,
        commands[rebinding.other],
        rebinding.bindings[rebinding.other].map(nameOfCode).join(),
      );
    case "needed":
      return say.needed(name, commands[rebinding.other]);
    case "reserved":
      return say.reserved;
  }
}
