import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { dailySeed, modeRules } from "../../src/modes/setup.ts";
import { summary } from "../summaries.ts";

vi.mock("../../src/web/features/online/player.ts", () => ({
  ownServer: () => ({ url: "http://127.0.0.1/", token: "" }),
  refreshProfile: async () => page.setListed(answers.me().isListed),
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
  vi.stubGlobal("fetch", async ({ pathname }, { body }) => {
    const route = pathname.replace("/api/", "");
    asked.push(route);
    const answer = answers[route](JSON.parse(body));
    return { ok: !answer.error, json: async () => answer };
  });
  vi.resetModules();
  vi.doMock("../../src/web/storage/saved-game.ts", () => ({
    loadReplay: async () => ({ rules: modeRules("classic"), ticks: 1, inputs: [] }),
  }));
  page = {
    ...(await import("../../src/web/storage/history.ts")),
    ...(await import("../../src/web/storage/tickets.ts")),
    ...(await import("../../src/web/storage/write-queue.ts")),
    ...(await import("../../src/web/features/boards/board-sync.ts")),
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

test("the Dailies from before joining are sent once: each recent day's best, with no ticket", async () => {
  stop();
  page.setListed(false);
  const daily = (number, daysAgo, score) =>
    summary(number, { mode: "daily", table: "daily.0", seed: dailySeed(Date.now(), daysAgo), score });
  const games = [daily(1, 0, 100), daily(2, 0, 200), daily(3, 3, 100), daily(4, 4, 100), summary(5)];
  page.games.apply(games.map((value) => ({ store: "games", id: value.id, value })));
  const sent = [];
  answers.games = ({ date, ticket }) => ({ today: sent.push([date, ticket]), week: null, all: null });
  page.setListed(true);
  for (let visit = 0; visit < 2; visit++) {
    stop();
    stop = page.keepBoardsInSync();
    await settle();
  }
  expect(sent).toEqual([games[1], games[2]].map(({ seed }) => [seed, undefined]));
  expect(page.storedTickets().answers.map(({ game }) => game)).toEqual(["game-2", "game-3"]);
});

test.each([true, false])(
  "a player from a backup gets tickets only if the server lists them: %s",
  async (isListed) => {
    page.setListed(false);
    page.forgetListing();
    answers.me = () => ({ isListed });
    window.dispatchEvent(new Event("online"));
    await settle();
    expect(page.storedTickets()).toMatchObject({
      isListed,
      isListingUnknown: false,
      stock: isListed ? ticketsNamed("new") : [],
    });
  },
);

test("leaving in another tab is followed", () => {
  page.followListing();
  page.changeTickets({ isListed: false });
  window.dispatchEvent(Object.assign(new Event("storage"), { key: "columnas.boards" }));
  expect(page.isListed.value).toBe(false);
});
