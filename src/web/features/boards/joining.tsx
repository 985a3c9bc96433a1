import type { ComponentChildren } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { isListed } from "../../storage/tickets.ts";
import { Button } from "../../ui/button.tsx";
import { Dialog } from "../../ui/dialog.tsx";
import { messages } from "../../ui/language/current.ts";
import { Menu } from "../../ui/menu.tsx";
import { openScreen } from "../../ui/router/router.ts";
import { type Fault, faultOfError } from "../online/api.ts";
import { chooseListing, faultInWords, profile, refreshProfile } from "../online/player.ts";
import { onlineWords } from "../online/words.ts";
import { boardsWords } from "./words.ts";

/** Says whether the player is on the boards, and lets them choose. The children stand beside its button. */
export function Joining({ children }: { readonly children: ComponentChildren }) {
  const say = boardsWords.value;
  const online = onlineWords.value;
  const [fault, setFault] = useState<Fault | null>(null);
  const [isAsking, setAsking] = useState(false);
  const cancel = () => setAsking(false);
  useLayoutEffect(() => {
    // Any fault shows in the board itself.
    refreshProfile().catch(() => undefined);
  }, []);

  function choose(joins: boolean): void {
    cancel();
    chooseListing(joins).then(
      () => setFault(null),
      (error) => setFault(faultOfError(error)),
    );
  }

  return (
    <>
      <p class="note" role="status">
        {fault
          ? faultInWords(fault)
          : isListed.value
            ? say.joinedAs(profile.value?.name ?? "…")
            : say.aboutJoining}
      </p>
      <div class="button-row" data-row>
        <Button onPress={() => (isListed.value ? setAsking(true) : choose(true))}>
          {isListed.value ? say.leave : say.join}
        </Button>
        {isListed.value && (
          <Button name="profile" onPress={() => openScreen("profile")}>
            {online.name}
          </Button>
        )}
        {children}
      </div>
      {isAsking && (
        <Dialog kind="question" heading={say.leaveQuestion} body={<p>{say.leaveText}</p>} onClose={cancel}>
          <Menu onBack={cancel}>
            <Button onPress={cancel}>{messages.value.cancel}</Button>
            <Button onPress={() => choose(false)}>{say.leave}</Button>
          </Menu>
        </Dialog>
      )}
    </>
  );
}
