import type { AddressInfo } from "node:net";
import { isIPv6 } from "node:net";
import { networkInterfaces } from "node:os";
import ipaddr from "ipaddr.js";

export function urlOf(host: string, port: number): string {
  // "Every address" is not one that a browser can open.
  const name = host === "0.0.0.0" || host === "::" ? "127.0.0.1" : host;
  return `http://${isIPv6(name) ? `[${name}]` : name}:${port}/`;
}

/** Where other devices on the network can open the game, or null if they cannot. */
export function networkUrlOf({ address, port }: AddressInfo): string | null {
  const range = ipaddr.process(address).range();
  if (range === "loopback") return null;
  if (range !== "unspecified") return urlOf(address, port);
  const outward = Object.values(networkInterfaces())
    .flat()
    .filter((found) => found?.family === "IPv4" && !found.internal)
    .map((found) => found?.address ?? "");
  // Containers' bridges are mostly in 172.16/12, and a home or school network is seldom.
  const best = outward.find((found) => !found.startsWith("172.")) ?? outward[0];
  return best ? urlOf(best, port) : null;
}
