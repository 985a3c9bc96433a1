import { useState } from "preact/hooks";
import { CODE_LETTERS, parseRoomCode } from "../../../online/room-code.ts";
import { Button } from "../../ui/button.tsx";
import { Dialog } from "../../ui/dialog.tsx";
import { messages } from "../../ui/language/current.ts";
import { Menu } from "../../ui/menu.tsx";
import { goTo } from "../../ui/router/router.ts";
import { TextField } from "../../ui/text-field.tsx";
import { onlineWords } from "../online/words.ts";

/** Takes a room's code, or a whole invitation. */
export function CodeDialog({ onClose }: { readonly onClose: () => void }) {
  const say = onlineWords.value;
  const [typed, setTyped] = useState("");
  const [isRefused, setRefused] = useState(false);

  function join(): void {
    const room = parseRoomCode(typed);
    setRefused(room === null);
    if (room) goTo({ room });
  }

  return (
    <Dialog kind="question" heading={say.haveCode} onClose={onClose}>
      <Menu onBack={onClose}>
        <TextField
          isCode
          label={say.code}
          value={typed}
          letters={CODE_LETTERS}
          onInput={setTyped}
          onAccept={join}
        />
        <p class="clash" role="alert">
          {isRefused && say.badCode}
        </p>
        <div class="button-row" data-row>
          <Button onPress={join}>{say.join}</Button>
          <Button onPress={onClose}>{messages.value.cancel}</Button>
        </div>
      </Menu>
    </Dialog>
  );
}
