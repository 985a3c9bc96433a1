// To a server, a player is a secret token. It is made here, and travels in a backup.

import * as v from "valibot";
import { Token } from "../../formats/backup-file.ts";
import { load, save } from "./stored.ts";

const Stored = v.object({ version: v.literal(1), token: v.nullable(Token) });

/** Where storage is blocked, the token lasts for the visit. */
let inMemory: string | null = null;

/** Null until the player first chooses something online. */
export function storedToken(): string | null {
  const stored = load("player", Stored);
  return stored ? stored.token : inMemory;
}

export function storeToken(token: string | null): void {
  inMemory = token;
  save("player", { version: 1, token });
}

export function ownToken(): string {
  const bytes = () => [...crypto.getRandomValues(new Uint8Array(24))];
  const token =
    storedToken() ??
    bytes()
      .map((byte) => byte.toString(16).padStart(2, "0"))
      .join("");
  if (token !== storedToken()) storeToken(token);
  return token;
}
