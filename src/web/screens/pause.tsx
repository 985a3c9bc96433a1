import { messages } from "../language/current.ts";
import { openGame, openTitle } from "../navigation.ts";
import { Dialog } from "../parts/dialog.tsx";
import { KeyList } from "../parts/keys.tsx";
import { LanguageButton } from "../parts/language-button.tsx";
import { Menu } from "../parts/menu.tsx";
import { type Play, resume } from "../play/play.ts";

export function Pause({ play }: { readonly play: Play }) {
  const say = messages.value.pause;
  return (
    <Dialog kind="pause" heading={say.heading} setup={play.setup}>
      <Menu ignoresSpace onEscape={() => resume(play)}>
        <button type="button" class="button" onClick={() => resume(play)}>
          {say.resume}
        </button>
        <button type="button" class="button" onClick={() => openGame(play.setup)}>
          {say.restart}
        </button>
        <button type="button" class="button" onClick={openTitle}>
          {say.quit}
        </button>
        <LanguageButton />
      </Menu>
      <KeyList />
    </Dialog>
  );
}
