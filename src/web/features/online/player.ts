// This browser's player on the server. Nothing is sent until one of these is called.

import { signal } from "@preact/signals";
import * as v from "valibot";
import type { Profile, Reservation } from "../../../online/api.ts";
import { formatWait } from "../../../online/refusal.ts";
import { randomId } from "../../browser/random-id.ts";
import { loadForTab, saveForTab } from "../../storage/stored.ts";
import { setListed } from "../../storage/tickets.ts";
import { ownToken, storedToken, storeToken } from "../../storage/token.ts";
import { language } from "../../ui/language/current.ts";
import { boardsWords } from "../boards/words.ts";
import { type Fault, faultOfError, OnlineError, request, type Server, secondsToWait } from "./api.ts";
import { onlineWords } from "./words.ts";

/** Null until the server has been asked. */
export const profile = signal<Profile | null>(null);

const serverUrl = () => new URL(".", location.href).href;

export function ownServer(): Server {
  return { url: serverUrl(), token: ownToken() };
}

/** For what anyone may read. Unlike `ownServer`, it makes no token for a player who has none. */
export function publicServer(): Server {
  return { url: serverUrl(), token: storedToken() ?? "" };
}

function keepProfile(found: Profile): Profile {
  // A static host may answer anything with a page of its own.
  if (typeof found?.name !== "string") throw new OnlineError("noServer");
  profile.value = found;
  // The player may have joined or left the boards on another device.
  setListed(found.isListed);
  return found;
}

function forgetProfile(): void {
  setListed(false);
  profile.value = null;
}

/** Makes the player, with a generated name, unless the server knows them. */
export async function signIn(): Promise<Profile> {
  return keepProfile(await request<Profile>(ownServer(), "PUT", "me", { language: language.peek() }));
}

/** Brings `profile` and the listing up to date. It never makes a player. */
export async function refreshProfile(): Promise<void> {
  if (storedToken() === null) return forgetProfile();
  await request<Profile>(ownServer(), "GET", "me").then(keepProfile, (error) =>
    faultOfError(error) === "unknownPlayer" ? forgetProfile() : Promise.reject(error),
  );
}

/** Null for a player who is on the ladder. */
export function whyNotOnLadder({ isProvisional, isListed }: Profile): string | null {
  const say = boardsWords.value;
  if (isProvisional) return say.provisional;
  return isListed ? null : say.notJoined;
}

export async function rename(name: string): Promise<void> {
  profile.value = await request<Profile>(ownServer(), "PUT", "me/name", { name });
}

export async function chooseListing(isListed: boolean): Promise<void> {
  const player = await signIn();
  await request(ownServer(), "PUT", "me/listing", { isListed });
  keepProfile({ ...player, isListed });
}

export async function deleteMe(): Promise<void> {
  await request(ownServer(), "DELETE", "me");
  storeToken(null);
  forgetProfile();
}

const tab = loadForTab("tab", v.string()) ?? randomId();
saveForTab("tab", tab);

/** Asks for a seat in a room, or in the queue. */
export async function reserveSeat(path: string): Promise<Reservation> {
  const reserve = () => request<Reservation>(ownServer(), "POST", path, { tab });
  // A player who comes back to a room must not be kept out by their address's limit on other requests.
  if (profile.peek() === null && !path.startsWith("rooms/")) await signIn();
  return reserve().catch((error) => {
    if (faultOfError(error) !== "unknownPlayer") throw error;
    // The token has been changed or deleted in another tab.
    return signIn().then(reserve);
  });
}

/** The fault's cause and, for a rate limit, how long to wait. */
export function faultInWords(fault: Fault): string {
  const say = onlineWords.value;
  const seconds = fault === "tooMany" ? secondsToWait() : 0;
  return seconds > 0
    ? `${say.faults[fault]} ${say.tryAgain(formatWait(seconds, language.value))}`
    : say.faults[fault];
}
