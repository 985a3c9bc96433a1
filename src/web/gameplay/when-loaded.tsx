import type { VNode } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import type { Setup } from "../../modes/setup.ts";
import { isTask } from "../../modes/table.ts";
import { NotLoadedError } from "../browser/chunk.ts";
import { entries } from "../storage/lessons.ts";
import { Menu } from "../ui/menu.tsx";
import { NotLoaded } from "../ui/not-loaded.tsx";
import { screenOnDemand } from "../ui/on-demand.tsx";
import { goBack } from "../ui/router/router.ts";

const GameRefusal = screenOnDemand(async () => (await import("./game-refusal.tsx")).GameRefusal);

interface WhenLoadedProps<Value> {
  /** Called once. It gives a promise only if it has to read the history. */
  readonly load: () => Value | Promise<Value>;
  readonly children: (value: Value) => VNode;
}

/** Shows a game or a replay once it is loaded, or says why it cannot be. */
export function WhenLoaded<Value>({ load, children }: WhenLoadedProps<Value>) {
  const [value, setValue] = useState(load);
  const [failure, setFailure] = useState<{ readonly error: unknown } | null>(null);
  useLayoutEffect(() => {
    if (value instanceof Promise) value.then(setValue, (error) => setFailure({ error }));
  }, []);

  if (failure?.error instanceof NotLoadedError) return <NotLoaded />;
  if (failure) return <GameRefusal error={failure.error} />;
  return value instanceof Promise ? <Menu onBack={goBack} /> : children(value);
}

/** A task may be a bundled lesson or puzzle, so it waits for their list. It plays without it too. */
export function withEntries<Value>(
  loading: Value | Promise<Value>,
  setupIn: (value: Value) => Setup,
): Value | Promise<Value> {
  if (loading instanceof Promise) return loading.then((value) => withEntries(value, setupIn));
  if (!isTask(setupIn(loading)) || entries.peek().length > 0) return loading;
  return import("./lesson-catalogue.ts").then(
    () => loading,
    () => loading,
  );
}
