import { expect, onTestFinished, test } from "vitest";
import { serve } from "../command.ts";

test("the page says that it comes from a Columnas server, whether it is sent or is in a cache", async () => {
  const { address, stop } = await serve();
  onTestFinished(() => stop());
  const page = await fetch(address);
  const cached = await fetch(address, { headers: { "If-None-Match": page.headers.get("ETag") } });
  expect([page, cached].map(({ status, headers }) => [status, headers.get("Server-Timing")])).toEqual([
    [200, "columnas"],
    [304, "columnas"],
  ]);
});
