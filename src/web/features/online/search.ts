// The search for a quick match. It goes on while the player practises on the game's screen.

import { signal } from "@preact/signals";
import type { ServerMessage } from "../../../online/protocol.ts";
import { playMenuSound } from "../../audio/on-demand.ts";
import { type Dispose, disposeAll } from "../../browser/events.ts";
import { guardAgainst } from "../../input/stray-presses.ts";
import type { ScreenName } from "../../ui/router/address.ts";
import { currentScreen, replaceScreen } from "../../ui/router/router.ts";
import type { Fault } from "./api.ts";
import { connect } from "./connection.ts";
import { ownServer, reserveSeat } from "./player.ts";
import type { Socket } from "./socket.ts";

export type Search =
  | { readonly kind: "searching"; readonly others: number | null }
  | { readonly kind: "failed"; readonly fault: Fault };

/** Null while there is none. */
export const search = signal<Search | null>(null);

const SCREENS_THAT_WAIT: readonly ScreenName[] = ["queue", "game", "settings"];

let stop: Dispose | undefined;

function stopSearch(): void {
  stop?.();
  stop = undefined;
  search.value = null;
}

function receive(message: ServerMessage): void {
  if (message[0] === "waiting") search.value = { kind: "searching", others: message[1] };
  if (message[0] !== "matched") return;
  stopSearch();
  // The player's hands may be busy with the practice game.
  guardAgainst("any");
  playMenuSound("accept");
  replaceScreen({ room: message[1] });
}

/** Does nothing if a search is going on. */
export function startSearch(): void {
  if (search.peek()?.kind === "searching") return;
  stopSearch();
  search.value = { kind: "searching", others: null };
  const socket: Socket = connect({
    url: ownServer().url,
    reserve: () => reserveSeat("queue"),
    onMessage: receive,
    ping: () => socket.send(["ping", 0, 0]),
    onDown() {
      search.value = { kind: "searching", others: null };
    },
    onFault(fault) {
      search.value = { kind: "failed", fault };
    },
  });
  stop = disposeAll(
    socket.close,
    currentScreen.subscribe((screen) => SCREENS_THAT_WAIT.includes(screen) || stopSearch()),
  );
}
