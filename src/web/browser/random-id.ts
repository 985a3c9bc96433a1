import { MAX_SEED } from "../../engine/random.ts";

/** `crypto.randomUUID` would need HTTPS. */
export function randomId(): string {
  return [...crypto.getRandomValues(new Uint32Array(3))].map((bits) => bits.toString(36)).join("-");
}

export function randomSeed(): number {
  return Math.floor(Math.random() * (MAX_SEED + 1));
}
