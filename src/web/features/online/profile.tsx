import { useLayoutEffect, useState } from "preact/hooks";
import * as v from "valibot";
import type { Profile } from "../../../online/api.ts";
import { Button } from "../../ui/button.tsx";
import { Dialog } from "../../ui/dialog.tsx";
import { Figures } from "../../ui/figures.tsx";
import { formatNumber, messages } from "../../ui/language/current.ts";
import { Menu } from "../../ui/menu.tsx";
import { currentNotes } from "../../ui/router/notes.ts";
import { goBack } from "../../ui/router/router.ts";
import { TextField } from "../../ui/text-field.tsx";
import { type Fault, faultOfError } from "./api.ts";
import { Emblem } from "./emblem.tsx";
import { ConnectingPage, FaultPage, StatusPage } from "./fault-page.tsx";
import { deleteMe, faultInWords, profile, rename, signIn, whyNotOnLadder } from "./player.ts";
import { onlineWords } from "./words.ts";

const NAME_LETTERS = "ABCDEFGHIJKLMNÑOPQRSTUVWXYZ 0123456789";

/** The player's name and rating on the server, and the way to delete them. */
export function ProfileScreen() {
  const [fault, setFault] = useState<Fault | null>(null);
  const [notes] = useState(currentNotes);
  const [isDeleted, setDeleted] = useState(notes.read("isDeleted", v.boolean()) ?? false);
  useLayoutEffect(() => {
    // Signing in after a reload would make the deleted player again.
    if (isDeleted) notes.write("isDeleted", true);
    else signIn().catch((error) => setFault(faultOfError(error)));
  }, [isDeleted]);
  const player = profile.value;
  if (fault) return <FaultPage fault={fault} />;
  if (isDeleted) return <StatusPage status={onlineWords.value.deleted} onBack={goBack} />;
  return player ? <Details player={player} onDeleted={() => setDeleted(true)} /> : <ConnectingPage />;
}

function Details({ player, onDeleted }: { readonly player: Profile; readonly onDeleted: () => void }) {
  const say = onlineWords.value;
  const { back } = messages.value;
  const [typed, setTyped] = useState<string | null>(null);
  const [news, setNews] = useState("");
  const [isAsking, setAsking] = useState(false);
  const cancel = () => setAsking(false);
  const absence = whyNotOnLadder(player);

  function tellFault(error: unknown): void {
    cancel();
    setNews(faultInWords(faultOfError(error)));
  }

  function saveName(): void {
    rename(typed ?? player.name).then(() => {
      setTyped(null);
      setNews(say.renamed);
    }, tellFault);
  }

  return (
    <main class="page">
      <section class="panel dialog profile">
        <div class="small-well">
          <Emblem name={player.name} size={1.7} />
        </div>
        <h1>
          <bdi>{player.name}</bdi>
        </h1>
        <Figures
          figures={[
            [say.rating, formatNumber(player.rating)],
            [say.ratedMatches, formatNumber(player.ratedMatches)],
          ]}
        />
        {absence && <p class="note">{absence}</p>}
        <Menu onBack={goBack}>
          <TextField
            label={say.name}
            value={typed ?? player.name}
            letters={NAME_LETTERS}
            onInput={setTyped}
            onAccept={saveName}
          />
          <p class="news" role="status">
            {news}
          </p>
          <Button onPress={saveName}>{say.saveName}</Button>
          <div class="button-row" data-row>
            <Button onPress={() => setAsking(true)}>{say.deleteMe}</Button>
            <Button first onPress={goBack}>
              {back}
            </Button>
          </div>
        </Menu>
        <p class="note">{say.aboutToken}</p>
      </section>
      {isAsking && (
        <Dialog kind="question" heading={say.deleteQuestion} body={<p>{say.deleteText}</p>} onClose={cancel}>
          <Menu onBack={cancel}>
            <Button onPress={cancel}>{messages.value.cancel}</Button>
            <Button onPress={() => deleteMe().then(onDeleted, tellFault)}>{say.deleteMe}</Button>
          </Menu>
        </Dialog>
      )}
    </main>
  );
}
