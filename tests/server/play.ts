// Short matches over real sockets.

import { briskPlayer } from "../../harness/brisk-player.ts";
import { callApi, joinHeadless, newIdentity, openHeadlessRoom } from "../../harness/headless-client.ts";
import { startHeadlessMatch } from "../../harness/headless-match.ts";

export const dropsAtOnce = ({ phase }) => (phase.kind === "falling" ? ["hardDrop"] : []);

/** The second seat drops every piece where it enters, and so loses. */
export async function startShortMatch(clients) {
  const match = await startHeadlessMatch(clients, [briskPlayer(1), dropsAtOnce], 120);
  const timer = setInterval(match.update, 20);
  const ended = Promise.all(clients.map((client) => client.until(() => client.latest.room.match?.result)));
  const result = ended.then(() => clients[0].latest.room.match.result).finally(() => clearInterval(timer));
  // A test that kills the server does not wait for it.
  result.catch(() => undefined);
  return { match, result };
}

export const openRoom = (url, otherUrl = url) => openHeadlessRoom([newIdentity(url), newIdentity(otherUrl)]);

/** Two players meet in the queue. Gives them in the order of their seats. */
export async function meetInQueue(identities) {
  const waiters = [await joinHeadless(identities[0], "queue"), await joinHeadless(identities[1], "queue")];
  const clients = await Promise.all(
    waiters.map(async (waiter) => {
      await waiter.until(() => waiter.latest.matched);
      return joinHeadless(waiter.identity, `rooms/${waiter.latest.matched}`);
    }),
  );
  return clients.sort((one, other) => one.latest.room.you - other.latest.room.you);
}

export async function answerOf(identity, ...request) {
  const response = await callApi(identity, ...request);
  return { status: response.status, ...(await response.json()) };
}

export const profileOf = (identity) => answerOf(identity, "PUT", "me", { language: "en" });

export const healthOf = async (url) => (await fetch(`${url}api/health`)).status;

/** The messages in a server's log. Throws if a line is not JSON. */
export const logOf = ({ output }) =>
  output.stderr
    .split("\n")
    .slice(0, -1)
    .map((line) => JSON.parse(line).msg);
