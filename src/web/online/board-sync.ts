import { computed } from "@preact/signals";
import { ROW } from "../../engine/rules.ts";
import { pack } from "../../formats/packing.ts";
import type { Summary } from "../../formats/summary.ts";
import { MODES } from "../../modes/table.ts";
import type { Places, Ticket } from "../../online/boards.ts";
import type { Dispose } from "../browser/dispose.ts";
import { disposeAll } from "../browser/dispose.ts";
import { listen } from "../browser/listen.ts";
import { allGames, games, loadReplay } from "../storage/history.ts";
import { entriesOf } from "../storage/tables.ts";
import { changeTickets, isListed, lastPosted, setListed, storedTickets } from "../storage/tickets.ts";
import { writtenByOtherTab } from "../storage/write-queue.ts";
import type { Fault } from "./api.ts";
import { faultOfError, OnlineError, request } from "./api.ts";
import { ownServer } from "./player.ts";

// For a player who has joined the leaderboards: keeps tickets in hand, and sends finished games when it can.

const LEAST_STOCK = 5;
const RETRY_MS = 30_000;
/** The game is kept, and is sent again later. */
const PASSING_FAULTS: readonly Fault[] = ["noServer", "unavailable", "closing", "tooMany", "outdated"];
/** The player has left the boards, or been deleted, somewhere else. */
const UNLISTING_FAULTS: readonly Fault[] = ["notListed", "unknownPlayer"];

/** The games that this tab has sent, and those that ended in another tab, which sends them and shows their places. */
const dealtWith = new Set<string>();

async function send(summary: Summary, ticket: string): Promise<void> {
  const { id, table, seed, mode } = summary;
  if (table === null || entriesOf([summary], table).length === 0) return;
  const replay = await loadReplay(id).catch(() => null);
  if (replay === null) return;
  const submission = {
    ticket,
    table,
    date: MODES[mode].seed === "date" ? seed : undefined,
    softDropEvery: ROW / replay.rules.softDropSpeed,
    ticks: replay.ticks,
    inputs: pack(Uint8Array.from(replay.inputs)),
  };
  const answer = await request<Places>(ownServer(), "POST", "games", submission).catch(faultOfError);
  if (typeof answer === "string" && PASSING_FAULTS.includes(answer)) {
    lastPosted.value = { id, answer: "waiting" };
    throw new OnlineError(answer);
  }
  lastPosted.value = { id, answer };
  if (typeof answer === "string" && UNLISTING_FAULTS.includes(answer)) throw new OnlineError(answer);
  // The server may have dropped the rest too, as it does when the player leaves and joins again on another device.
  if (answer === "badTicket") changeTickets({ stock: [] });
}

function nextToSend() {
  return storedTickets().claims.flatMap(({ game, ticket }) => {
    const summary = games.get(game);
    return summary?.ending && !dealtWith.has(game) ? [{ summary, ticket }] : [];
  })[0];
}

async function catchUp(): Promise<void> {
  for (let next = nextToSend(); next; next = nextToSend()) {
    const { summary, ticket } = next;
    await send(summary, ticket);
    dealtWith.add(summary.id);
    changeTickets({ claims: storedTickets().claims.filter((claim) => claim.ticket !== ticket) });
  }
  if (!isListed.peek() || storedTickets().stock.length >= LEAST_STOCK) return;
  const fresh = await request<Ticket[]>(ownServer(), "POST", "tickets");
  // The player may have left meanwhile, which voids them.
  if (isListed.peek()) changeTickets({ stock: [...storedTickets().stock, ...fresh] });
}

/** Call when the player has joined. It stops by itself if the server no longer lists them. */
export function keepBoardsInSync(): Dispose {
  let isBusy = false;
  let retry: number | undefined;

  async function sync(): Promise<void> {
    if (isBusy || retry !== undefined) return;
    isBusy = true;
    try {
      await catchUp();
    } catch (error) {
      if (PASSING_FAULTS.includes(faultOfError(error))) retry = window.setTimeout(tryAgain, RETRY_MS);
      else setListed(false);
    } finally {
      isBusy = false;
    }
    // A game may have ended while the tickets were being fetched.
    if (isListed.peek() && nextToSend()) sync();
  }

  function tryAgain(): void {
    clearTimeout(retry);
    retry = undefined;
    sync();
  }

  // A game is saved as it starts and as it ends, which are the times when there may be something to do.
  const changes = computed(() => `${allGames().length} ${allGames().filter(({ ending }) => ending).length}`);
  return disposeAll(
    changes.subscribe(() => queueMicrotask(sync)),
    writtenByOtherTab.on((writes) => {
      for (const { id } of writes) if (games.get(id)?.ending) dealtWith.add(id);
    }),
    listen("online", tryAgain),
    () => clearTimeout(retry),
  );
}
