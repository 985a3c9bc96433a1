// This browser's player on the server. Nothing is sent until one of these is called.

import { signal } from "@preact/signals";
import * as v from "valibot";
import type { Profile, Reservation } from "../../online/api.ts";
import { randomId } from "../browser/random-id.ts";
import { language } from "../language/current.ts";
import { loadForTab, saveForTab } from "../storage/stored.ts";
import { setListed } from "../storage/tickets.ts";
import { ownToken, storeToken } from "../storage/token.ts";
import type { Server } from "./api.ts";
import { faultOfError, OnlineError, request } from "./api.ts";

/** Null until the server has been asked. */
export const profile = signal<Profile | null>(null);

export function ownServer(): Server {
  return { url: new URL(".", location.href).href, token: ownToken() };
}

/** Makes the player, with a generated name, unless the server knows them. */
export async function signIn(): Promise<Profile> {
  const found = await request<Profile>(ownServer(), "PUT", "me", { language: language.peek() });
  // A static host may answer anything with a page of its own.
  if (typeof found?.name !== "string") throw new OnlineError("noServer");
  profile.value = found;
  // The server's word holds: the player may have come with a backup.
  setListed(found.isListed);
  return found;
}

export async function rename(name: string): Promise<void> {
  profile.value = await request<Profile>(ownServer(), "PUT", "me/name", { name });
}

export async function chooseListing(isListed: boolean): Promise<void> {
  await signIn();
  await request(ownServer(), "PUT", "me/listing", { isListed });
  setListed(isListed);
}

export async function deleteMe(): Promise<void> {
  await request(ownServer(), "DELETE", "me");
  storeToken(null);
  setListed(false);
  profile.value = null;
}

const tab = loadForTab("tab", v.string()) ?? randomId();
saveForTab("tab", tab);

/** Asks for a seat in a room, or in the queue. */
export async function reserveSeat(path: string): Promise<Reservation> {
  const reserve = () => request<Reservation>(ownServer(), "POST", path, { tab });
  if (profile.peek() === null) await signIn();
  return reserve().catch((error) => {
    if (faultOfError(error) !== "unknownPlayer") throw error;
    // The token has been changed or deleted in another tab.
    return signIn().then(reserve);
  });
}
