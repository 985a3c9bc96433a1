import type { IncomingMessage } from "node:http";
import { type AddressInfo, isIPv6 } from "node:net";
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

/** The folder that the game is served from. A shared link must outlive one process, so it leaves out `/node/1`. */
export function publicFolderOf({ origin, pathname }: URL, isOneOfMany: boolean): string {
  const path = pathname.replace(/\/$/, "");
  return `${origin}${isOneOfMany ? path.replace(/\/node\/[^/]+$/, "") : path}/`;
}

export interface ProxyOptions {
  /** How many proxies add to `X-Forwarded-For`, or the name of the header that holds the player's address. */
  readonly trustProxy?: number | string | undefined;
  readonly publicUrl?: URL | undefined;
}

const PRIVATE_RANGES = ["loopback", "private", "uniqueLocal"];

/** Who a request is counted against. One household has a whole IPv6 /64. */
export function addressOfRequest(
  { socket, headers }: IncomingMessage,
  { trustProxy, publicUrl }: ProxyOptions,
): string {
  const parse = (text = "") => (ipaddr.isValid(text) ? ipaddr.process(text) : undefined);
  const peer = parse(socket.remoteAddress);
  const trust = trustProxy ?? (publicUrl && peer && PRIVATE_RANGES.includes(peer.range()) ? 1 : 0);
  const [header, proxies] = typeof trust === "string" ? [trust, 1] : ["x-forwarded-for", trust];
  // Each proxy adds one entry at the end. Any before those came from the client.
  const forwarded =
    proxies > 0
      ? String(headers[header] ?? "")
          .split(",")
          .at(-proxies)
      : undefined;
  return (parse(forwarded?.trim()) ?? peer)?.toByteArray().slice(0, 8).join(".") ?? "";
}
