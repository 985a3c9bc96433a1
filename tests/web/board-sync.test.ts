import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { modeRules } from "../../src/modes/setup.ts";
import { summary } from "../summaries.ts";

vi.mock("../../src/web/online/player.ts", () => ({
  ownServer: () => ({ url: "http://127.0.0.1/", token: "" }),
}));

const ticketsNamed = (name) => Array.from({ length: 10 }, (_, seed) => ({ id: `${name}${seed}`, seed }));
const settle = () => new Promise((resolve) => setTimeout(resolve, 20));

let page;
let answers;
let asked;
let stop;

beforeEach(async () => {
  const stored = new Map();
  vi.stubGlobal("localStorage", {
    getItem: (key) => stored.get(key),
    setItem: (key, text) => stored.set(key, text),
  });
  vi.stubGlobal("window", Object.assign(new EventTarget(), { setTimeout }));
  asked = [];
  answers = { games: () => ({ today: 1, week: 1, all: 1 }), tickets: () => ticketsNamed("new") };
  vi.stubGlobal("fetch", async ({ pathname }) => {
    const route = pathname.replace("/api/", "");
    asked.push(route);
    const answer = answers[route]();
    return { ok: !answer.error, json: async () => answer };
  });
  vi.resetModules();
  vi.doMock("../../src/web/storage/history.ts", async (original) => ({
    ...(await original()),
    loadReplay: async () => ({ rules: modeRules("classic"), ticks: 1, inputs: [] }),
  }));
  page = {
    ...(await import("../../src/web/storage/history.ts")),
    ...(await import("../../src/web/storage/tickets.ts")),
    ...(await import("../../src/web/storage/write-queue.ts")),
    ...(await import("../../src/web/online/board-sync.ts")),
  };
  page.writtenByOtherTab.on(page.games.apply);
  page.setListed(true);
  page.changeTickets({ stock: ticketsNamed("old") });
  stop = page.keepBoardsInSync();
  await settle();
});

afterEach(() => {
  stop();
  vi.unstubAllGlobals();
});

/** Starts a game on a ticket, and gives the write that ends it. */
function played(number) {
  const game = summary(number);
  page.claimTicket(game.id);
  return [{ store: "games", id: game.id, value: game }];
}

function fillStorage() {
  localStorage.setItem = () => {
    throw new Error("full");
  };
}

test("a game is sent by the tab in which it ended, and by no other", async () => {
  page.writtenByOtherTab.emit(played(1));
  page.games.apply(played(2));
  await settle();
  expect(asked).toEqual(["games"]);
  expect(page.storedTickets().claims).toMatchObject([{ ticket: "old0" }]);
});

test("a ticket that the server no longer has takes the rest of the stock with it", async () => {
  answers.games = () => ({ error: "badTicket" });
  page.games.apply(played(1));
  await settle();
  expect(page.storedTickets().stock).toEqual(ticketsNamed("new"));
});

test("a player who has left on another device is no longer listed here", async () => {
  answers.games = () => ({ error: "notListed" });
  page.games.apply(played(1));
  await settle();
  expect(page.storedTickets()).toMatchObject({ isListed: false, stock: [] });
});

test("tickets that arrive after the player has left are not kept", async () => {
  answers.tickets = () => {
    page.setListed(false);
    return ticketsNamed("new");
  };
  page.changeTickets({ stock: [] });
  window.dispatchEvent(new Event("online"));
  await settle();
  expect([asked, page.storedTickets().stock]).toEqual([["tickets"], []]);
});

test("with storage full, a game is sent once, and no ticket is used twice", async () => {
  const ending = played(1);
  fillStorage();
  page.games.apply(ending);
  await settle();
  expect(asked).toEqual(["games"]);
  expect(page.claimTicket("another")).toBeUndefined();
});

test("leaving in another tab is followed", () => {
  page.followListing();
  page.changeTickets({ isListed: false });
  window.dispatchEvent(Object.assign(new Event("storage"), { key: "columnas.boards" }));
  expect(page.isListed.value).toBe(false);
});
