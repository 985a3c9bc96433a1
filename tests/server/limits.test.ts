import { randomUUID } from "node:crypto";
import { once } from "node:events";
import { afterAll, beforeAll, expect, test } from "vitest";
import { callApi, joinHeadless, newIdentity, openHeadlessRoom } from "../../bench/online/client.ts";
import { fetchResult } from "../../src/web/online/api.ts";
import { serve } from "../command.ts";
import { answerOf, profileOf } from "./play.ts";

let server;
beforeAll(async () => {
  // Behind a proxy, each test can have an address of its own.
  server = await serve(["--public-url", "http://127.0.0.1/"]);
});
afterAll(() => server.stop());

let addresses = 0;
async function newPlayer(address = `10.0.0.${++addresses}`) {
  const identity = newIdentity(server.address, address);
  expect((await profileOf(identity)).status).toBe(200);
  return identity;
}

test("a player gets a name in their language, changes it, and is deleted", async () => {
  const ana = newIdentity(server.address);
  const { name } = await answerOf(ana, "PUT", "me", { language: "es" });
  expect(name).toMatch(
    / (Valiente|Veloz|Alegre|Audaz|Ágil|Noble|Paciente|Brillante|Feliz|Sagaz|Tenaz|Amable|Firme|Azul|Verde|Libre)/,
  );
  expect(await answerOf(ana, "PUT", "me/name", { name: " Ana " })).toMatchObject({ name: "Ana" });
  expect(await answerOf(ana, "DELETE", "me")).toEqual({ status: 200 });
  expect(await answerOf(ana, "POST", "rooms", { tab: "" })).toMatchObject({
    status: 401,
    error: "unknownPlayer",
  });
});

test.each([
  ["PUT", "me/name", { name: 7 }, 400, "badRequest"],
  ["PUT", "me/name", undefined, 400, "badRequest"],
  ["PUT", "me/name", { name: "x".repeat(5000) }, 413, "tooLarge"],
  ["PUT", "me/name", { name: "mierda" }, 400, "nameRude"],
  ["POST", "rooms/ABCD2345", { tab: "" }, 404, "noRoom"],
  ["POST", "rooms/%00", { tab: "" }, 404, "noRoom"],
  ["GET", "nothing", undefined, 404, "notFound"],
])("%s %s with a bad request is told why", async (method, path, body, status, error) => {
  expect(await answerOf(await newPlayer(), method, path, body)).toEqual({
    status,
    error,
    message: expect.any(String),
  });
});

test("a page of another release is told to update, and another site's is allowed nothing", async () => {
  const response = await fetch(`${server.address}api/rooms`, {
    method: "POST",
    headers: { "Columnas-Protocol": "0" },
  });
  expect([
    response.status,
    (await response.json()).error,
    response.headers.get("Access-Control-Allow-Origin"),
  ]).toEqual([426, "outdated", null]);
  expect((await fetch(`${server.address}matchmake/create/match`, { method: "POST" })).status).toBe(405);
});

test.each([
  ["a claim of a win", ({ send }) => send(["won"]), "badMessage"],
  [
    "a frame that lies about its length",
    ({ socket }) => socket.send(Buffer.of(13, 0xdb, 255, 255, 255, 255)),
    "badMessage",
  ],
  ["text", ({ socket }) => socket.send("hello"), "badMessage"],
  ["a flood", ({ send }) => Array.from({ length: 400 }, () => send(["ping", 0, 0])), "tooFast"],
  // Each waits for its pong, since ws itself drops a socket with sixty unanswered.
  ["a stream of ping frames", ({ socket }) => socket.on("pong", () => socket.ping()).ping(), "tooFast"],
  ["a flood of pong frames", ({ socket }) => Array.from({ length: 400 }, () => socket.pong()), "tooFast"],
])("%s costs only its sender, who is told why", async (_, misbehave, refusal) => {
  const [host, guest] = await openHeadlessRoom([await newPlayer(), await newPlayer()]);
  misbehave(guest);
  await guest.until(() => guest.socket.readyState === guest.socket.CLOSED);
  expect(guest.latest.refused).toBe(refusal);
  host.send(["ping", 42, 0]);
  await host.until(() => host.latest.pong === 42 && !host.latest.room.seats[1].isConnected);
});

test("a message over the limit closes its socket as too big", async () => {
  const { socket } = await joinHeadless(await newPlayer(), "rooms");
  socket.send(Buffer.alloc(3000));
  expect((await once(socket, "close"))[0]).toBe(1009);
});

test("a class of forty behind one address all get rooms, though one of them has been stopped for guessing codes", async () => {
  const guesser = await newPlayer("10.1.1.1");
  const guesses = await Promise.all(
    Array.from({ length: 30 }, () => answerOf(guesser, "POST", "rooms/ABCD2345", { tab: "" })),
  );
  expect(guesses.filter(({ error }) => error === "tooMany")).toHaveLength(10);
  const rooms = await Promise.all(
    Array.from({ length: 20 }, async () =>
      openHeadlessRoom([await newPlayer("10.1.1.1"), await newPlayer("10.1.1.1")]),
    ),
  );
  expect(rooms.map(([, guest]) => guest.latest.room.you)).toEqual(Array(20).fill(1));
});

test("an address with 300 sockets open is told why it gets no seat, until they close", async () => {
  async function fillRoom() {
    const player = await newPlayer("10.2.2.2");
    const members = [await joinHeadless(player, "rooms")];
    while (members.length < 30)
      members.push(await joinHeadless(player, `rooms/${members[0].latest.room.code}`, randomUUID()));
    return members;
  }
  const members = (await Promise.all(Array.from({ length: 10 }, fillRoom))).flat();
  const [late, elsewhere] = [await newPlayer("10.2.2.2"), await newPlayer()];
  expect(await answerOf(late, "POST", "rooms", { tab: "" })).toMatchObject({
    status: 429,
    error: "tooManySockets",
  });
  expect((await answerOf(elsewhere, "POST", "rooms", { tab: "" })).status).toBe(200);
  for (const { socket } of members) socket.close();
  await expect.poll(async () => (await answerOf(late, "POST", "rooms", { tab: "" })).status).toBe(200);
});

test("seats that others have reserved never keep a player from coming back", async () => {
  const [ana, other] = [await newPlayer(), await newPlayer()];
  const route = `rooms/${(await joinHeadless(ana, "rooms")).latest.room.code}`;
  for (let seats = 0; seats < 110; seats++) await answerOf(other, "POST", route, { tab: "" });
  expect((await joinHeadless(ana, route)).latest.room.you).toBe(0);
});

test("a page takes a match to be void only if it is over and the server has no result", async () => {
  const clients = await openHeadlessRoom([await newPlayer(), await newPlayer()]);
  const [host, guest] = clients;
  for (const { send } of clients) send(["ready", true]);
  await host.until(() => host.latest.match);
  const { id } = host.latest.match;
  expect(await fetchResult(host.identity, id)).toBeNull();
  guest.send(["leave"]);
  await expect.poll(() => fetchResult(host.identity, id)).toMatchObject({ winner: null });
  expect(await fetchResult({ ...host.identity, url: `${server.address}nothing/` }, id)).toBeNull();
});

test("a refusal for an hourly limit gives the true wait", async () => {
  const signIn = () => callApi(newIdentity(server.address, "10.3.3.3"), "PUT", "me", { language: "en" });
  await Promise.all(Array.from({ length: 200 }, signIn));
  const response = await signIn();
  const { retryAfter, message } = await response.json();
  expect([response.status, response.headers.get("Retry-After")]).toEqual([429, String(retryAfter)]);
  expect(retryAfter).toBeGreaterThan(3540);
  expect(message).toBe("too many requests; try again in 60 minutes");
});

test("a second tab takes a player's place in the queue, and is never paired with the first", async () => {
  const ana = await newPlayer();
  const [first, second] = [await joinHeadless(ana, "queue"), await joinHeadless(ana, "queue")];
  await first.until(() => first.latest.refused);
  expect([first.latest.refused, second.latest.waiting]).toEqual(["replaced", 0]);
  second.socket.close();
});
