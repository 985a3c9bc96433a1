import { computed } from "@preact/signals";
import { ROW } from "../../../engine/rules.ts";
import { pack } from "../../../formats/packing.ts";
import type { Summary } from "../../../formats/summary.ts";
import { dailySeed } from "../../../modes/setup.ts";
import type { Places, Ticket } from "../../../online/boards.ts";
import { type Dispose, disposeAll, listen } from "../../browser/events.ts";
import { answerTo, keepAnswer } from "../../storage/answers.ts";
import { isDailyTry } from "../../storage/daily.ts";
import { allGames, games } from "../../storage/history.ts";
import { loadReplay } from "../../storage/saved-game.ts";
import { bestDailyOn, hasRankedResult } from "../../storage/tables.ts";
import {
  changeTickets,
  isFromServer,
  isListed,
  isListingUnknown,
  isWaitingForServer,
  setListed,
  storedTickets,
  ticketOf,
} from "../../storage/tickets.ts";
import { writtenByOtherTab } from "../../storage/write-queue.ts";
import { type Fault, faultOfError, OnlineError, request } from "../online/api.ts";
import { ownServer, refreshProfile } from "../online/player.ts";

// For a player who has joined the leaderboards: keeps tickets in hand, and sends finished games when it can.

const MIN_STOCK = 5;
/** The Dailies that are sent, in days before today. The server takes none that is older. */
const DAILY_AGES = [0, 1, 2, 3];
const RETRY_MS = 30_000;
/** The game is kept, and is sent again later. */
const PASSING_FAULTS: readonly Fault[] = ["noServer", "unavailable", "closing", "tooMany", "outdated"];
/** The player has left the boards, or been deleted, somewhere else. */
const UNLISTING_FAULTS: readonly Fault[] = ["notListed", "unknownPlayer"];

/** The games that this tab has sent, and those that ended in another tab, which sends them and shows their places. */
const dealtWith = new Set<string>();

async function send(summary: Summary): Promise<void> {
  const { id, table, seed } = summary;
  const replay = hasRankedResult(summary) ? await loadReplay(id).catch(() => null) : null;
  if (replay === null) return;
  const submission = {
    ...(isDailyTry(summary) ? { date: seed } : { ticket: ticketOf(id) }),
    table,
    softDropEvery: ROW / replay.rules.softDropSpeed,
    ticks: replay.ticks,
    inputs: pack(Uint8Array.from(replay.inputs)),
  };
  const answer = await request<Places>(ownServer(), "POST", "games", submission).catch(faultOfError);
  const isFault = typeof answer === "string";
  isWaitingForServer.value = isFault && PASSING_FAULTS.includes(answer);
  if (answer === "noServer" || (isFault && [...PASSING_FAULTS, ...UNLISTING_FAULTS].includes(answer)))
    throw new OnlineError(answer);
  keepAnswer(id, answer);
  // The server may have dropped the rest too, as it does when the player leaves and joins again on another device.
  if (answer === "badTicket") changeTickets({ stock: [] });
}

/** A finished game that has a ticket, or else a day's best Daily, which needs none and may be from before joining. */
function nextToSend(): Summary | undefined {
  if (!isListed.peek()) return undefined;
  return [
    ...storedTickets().claims.map(({ game }) => games.get(game)),
    ...DAILY_AGES.map((days) => bestDailyOn(allGames(), dailySeed(Date.now(), days))),
  ].find((game) => game?.ending && !dealtWith.has(game.id) && answerTo(game.id) === undefined);
}

async function catchUp(): Promise<void> {
  if (isListingUnknown.peek()) await refreshProfile();
  for (let next = nextToSend(); next; next = nextToSend()) {
    const { id } = next;
    await send(next);
    dealtWith.add(id);
    changeTickets({ claims: storedTickets().claims.filter(({ game }) => game !== id) });
  }
  if (!isListed.peek() || storedTickets().stock.length >= MIN_STOCK) return;
  const fresh = await request<Ticket[]>(ownServer(), "POST", "tickets");
  // The player may have left meanwhile, which voids them.
  if (isListed.peek()) changeTickets({ stock: [...storedTickets().stock, ...fresh] });
}

/** Call when the player has joined, or may have. It stops by itself if the server no longer lists them. */
export function keepBoardsInSync(): Dispose {
  // Leaving the boards deleted the entries, so a player who joins again sends their Dailies again.
  dealtWith.clear();
  let isBusy = false;
  let retry: number | undefined;

  async function sync(): Promise<void> {
    if (isBusy || retry !== undefined) return;
    isBusy = true;
    try {
      await catchUp();
    } catch (error) {
      const fault = faultOfError(error);
      // A backup may be imported on a static host, which would otherwise be asked for good.
      const isStaticHost = fault === "noServer" && isListingUnknown.peek() && !isFromServer();
      if (PASSING_FAULTS.includes(fault) && !isStaticHost) retry = window.setTimeout(tryAgain, RETRY_MS);
      else setListed(false);
    } finally {
      isBusy = false;
    }
    // A game may have ended while the tickets were being fetched.
    if (nextToSend()) sync();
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
