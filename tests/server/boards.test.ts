import { afterAll, beforeAll, expect, test } from "vitest";
import { briskReplay } from "../../harness/brisk-player.ts";
import { callApi, newIdentity } from "../../harness/headless-client.ts";
import { pack } from "../../src/formats/packing.ts";
import { parseReplayFile } from "../../src/formats/replay-file.ts";
import { dailySeed, modeSetup } from "../../src/modes/setup.ts";
import { connectDatabase } from "../../src/server/database/connect.ts";
import { columnas, serve } from "../command.ts";
import { carefulPlayer, playDaily } from "./daily.ts";
import { answerOf, profileOf } from "./play.ts";

let server;
beforeAll(async () => {
  server = await serve();
});
afterAll(() => server.stop());

/** A player with tickets that were issued this long ago. */
async function joined(minutesAgo = 60) {
  const identity = newIdentity(server.address);
  const { name } = await profileOf(identity);
  await callApi(identity, "PUT", "me/listing", { isListed: true });
  const tickets = await (await callApi(identity, "POST", "tickets")).json();
  const database = await connectDatabase({ data: server.data });
  await database
    .updateTable("tickets")
    .set({ issued_at: Date.now() - 60_000 * minutesAgo })
    .where(
      "id",
      "in",
      tickets.map(({ id }) => id),
    )
    .execute();
  await database.destroy();
  return { identity, name, tickets };
}

function played(mode, { id, seed }) {
  const replay = briskReplay(modeSetup(mode), seed, Infinity);
  return {
    replay,
    body: {
      ticket: id,
      table: `${mode}.0`,
      softDropEvery: 2,
      ticks: replay.ticks,
      inputs: pack(replay.inputs),
    },
  };
}

function dailyOf(date, player) {
  const { ticks, inputs } = playDaily(date, player);
  return { table: "daily.0", date, softDropEvery: 2, ticks, inputs: pack(Uint8Array.from(inputs)) };
}

const post = ({ identity }, body) => answerOf(identity, "POST", "games", body);

test("a game is played again from its inputs, is placed, and can be watched; the operator can remove it and its name", async () => {
  const ana = await joined();
  const { replay, body } = played("time-trial", ana.tickets[0]);
  expect(await post(ana, { ...body, score: 99_999_999, rules: { startScore: 1e7 } })).toEqual({
    status: 200,
    today: 1,
    week: 1,
    all: 1,
  });
  // Its answer may have been lost, so it gets its places again, and no second entry.
  expect(await post(ana, body)).toEqual({ status: 200, today: 1, week: 1, all: 1 });
  const board = () => answerOf(ana.identity, "GET", "boards/time-trial.0/week");
  const { rows } = await board();
  expect(rows).toEqual([
    { place: 1, name: ana.name, merit: replay.result.score, game: body.ticket, isYou: true },
  ]);
  expect(parseReplayFile(await (await callApi(ana.identity, "GET", `games/${rows[0].game}`)).text())).toEqual(
    replay,
  );

  const admin = (...args) => columnas(["admin", ...args, "--data", server.data]);
  expect(admin("entries", ana.name).stdout).toContain(`${body.ticket}  time-trial.0  ${replay.result.score}`);
  expect(admin("remove-name", ana.name).stdout).toBe("Players renamed: 1\n");
  expect(admin("remove-entry", body.ticket).status).toBe(0);
  expect(admin("remove-entry", body.ticket)).toMatchObject({
    status: 2,
    stderr: expect.stringContaining("no entry has the id"),
  });
  // The commands block this process, which has yet to see that the server has closed its idle connection.
  await new Promise((resolve) => setTimeout(resolve, 100));
  expect(await board()).toMatchObject({ total: 0, rows: [] });
});

test("a game that took less real time than its ticks is refused", async () => {
  const ana = await joined(0);
  expect(await post(ana, played("time-trial", ana.tickets[0]).body)).toMatchObject({
    status: 422,
    error: "tooEarly",
  });
});

test.each([
  ["is unfinished", (body) => ({ ticks: 200 + (body.ticks % 2) }), "badGame"],
  ["has ticks after its end", (body) => ({ ticks: body.ticks + 60 }), "badGame"],
  ["has garbled inputs", () => ({ inputs: "!" }), "badGame"],
  ["names no table", () => ({ table: "practice.0" }), "badRequest"],
  ["is too large", () => ({ inputs: "A".repeat(600_000) }), "tooLarge"],
])("a game that %s is refused", async (_, change, error) => {
  const ana = await joined();
  const { body } = played("time-trial", ana.tickets[0]);
  expect(await post(ana, { ...body, ...change(body) })).toMatchObject({ error });
});

test("a player has one game checked at a time, and one that is put off keeps its ticket", async () => {
  const ana = await joined();
  // Nothing falls in Chain, so the whole of this idle game has to be played.
  const idle = ana.tickets.map(({ id }) => ({
    ticket: id,
    table: "chain.0",
    softDropEvery: 2,
    ticks: 200_000,
    inputs: pack(new Uint8Array()),
  }));
  const errors = (await Promise.all(idle.map((body) => post(ana, body)))).map(({ error }) => error);
  expect(new Set(errors)).toEqual(new Set(["badGame", "tooMany"]));
  expect(await post(ana, idle[errors.indexOf("tooMany")])).toMatchObject({ error: "badGame" });
  expect(await post(ana, idle[errors.indexOf("badGame")])).toMatchObject({ error: "badTicket" });
});

test("Daily takes any number of tries with no ticket, keeps the best, withholds it, and refuses a copy", async () => {
  const [ana, bea] = [await joined(), await joined()];
  const date = dailySeed(Date.now());
  const [good, copy] = [0, 3].map((wait) => dailyOf(date, carefulPlayer(wait)));
  const weak = dailyOf(date, () => ["hardDrop"]);
  const [first, none] = [1, null].map((place) => ({ status: 200, today: place, week: place, all: place }));
  const answers = [];
  for (const body of [weak, good, weak, good]) answers.push(await post(ana, body));
  expect(answers).toEqual([first, first, none, first]);
  expect(await post(bea, copy)).toMatchObject({ status: 409, error: "copied" });
  expect(await post(bea, weak)).toMatchObject({ today: 2 });
  expect(
    await post(
      bea,
      dailyOf(20_200_101, () => ["hardDrop"]),
    ),
  ).toMatchObject({ error: "badGame" });
  expect(await post(bea, { ...weak, table: "time-trial.0" })).toMatchObject({ error: "badTicket" });
  expect(await answerOf(bea.identity, "GET", `boards/daily.0/all?date=${date}`)).toMatchObject({
    rows: [
      { name: ana.name, game: null },
      { name: bea.name, game: null },
    ],
  });
});

test("looking at the boards, or asking who one is, makes no player", async () => {
  const identity = newIdentity(server.address);
  expect(await answerOf(identity, "GET", "boards/rating/all")).toMatchObject({ status: 200 });
  expect(await answerOf(identity, "GET", "me")).toMatchObject({ status: 401, error: "unknownPlayer" });
  const profile = await profileOf(identity);
  expect(await answerOf(identity, "GET", "me")).toEqual({ ...profile, isProvisional: true });
});

test("only a player who has joined gets tickets", async () => {
  const identity = newIdentity(server.address);
  await profileOf(identity);
  expect(await answerOf(identity, "POST", "tickets")).toMatchObject({ status: 403, error: "notListed" });
});
