import * as v from "valibot";
import { messages } from "../language/current.ts";
import type { Messages } from "../language/en.ts";
import type { Address } from "./address.ts";
import { currentScreen, goTo, replaceScreen } from "./router.ts";

export const Refused = v.object({ of: v.picklist(["link", "file", "game", "sharing"]), cause: v.string() });
export type Refused = v.InferOutput<typeof Refused>;

/** Opens what came of a file. One file opened over another takes its place, so Back leads past both. */
export function openOutcome(to: Address, notes: Readonly<Record<string, unknown>> = {}): void {
  const isOverAnother =
    currentScreen.peek() === "refusal" || currentScreen.peek() === (to.screen ?? "replay");
  (isOverAnother ? replaceScreen : goTo)(to, notes);
}

export function openRefusal(of: Refused["of"], explain: (say: Messages) => string): void {
  openOutcome({ screen: "refusal" }, { refused: { of, cause: explain(messages.peek()) } satisfies Refused });
}
