import type { ComponentChildren } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { allGames, storedPuzzles } from "../../storage/history.ts";
import { historyIsOpen } from "../../storage/open.ts";
import { isBackupDue, noteDate } from "../../storage/safekeeping.ts";
import { recentOf } from "../../storage/tables.ts";
import { messages } from "../../ui/language/current.ts";
import { goTo } from "../../ui/router/router.ts";

/** Now and then, for a player with much to lose. Once made, the offer stands for the visit. */
let isOffered = false;

/** The title has no room for it beside the children, so it takes their place. */
export function BackupOffer({ children }: { readonly children: ComponentChildren }) {
  const say = messages.value.records;
  const isDue = historyIsOpen.value && isBackupDue([...recentOf(allGames()), ...storedPuzzles.all()]);
  isOffered ||= isDue;
  useLayoutEffect(() => {
    if (isDue) noteDate("offeredAt");
  }, [isDue]);

  function open(): void {
    isOffered = false;
    goTo({ screen: "records", tab: "files" });
  }

  if (!isOffered) return <>{children}</>;
  return (
    <button type="button" class="button continue" onClick={open}>
      {say.backUp}
      <small>{say.backUpWhy}</small>
    </button>
  );
}
