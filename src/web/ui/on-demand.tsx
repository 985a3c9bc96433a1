import { signal } from "@preact/signals";
import type { FunctionComponent, VNode } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { createChunk } from "../browser/chunk.ts";
import { messages } from "../language/current.ts";
import { goBack } from "../router/router.ts";
import { Button } from "./button.tsx";
import { Dialog } from "./dialog.tsx";
import { Menu } from "./menu.tsx";
export type OnDemand<Props> = FunctionComponent<Props> & { readonly load: () => unknown };

/** A component whose code is fetched when it is first shown, or when `load` is called ahead of that. */
export function onDemand<Props extends object>(
  fetchIt: () => Promise<FunctionComponent<Props>>,
  whileFetching: VNode | null = null,
): OnDemand<Props> {
  const { content, hasFailed, load } = createChunk(
    async () => (await Promise.all([fetchIt(), import("../styles/later.css")]))[0],
  );
  function Fetched(props: Props) {
    useLayoutEffect(() => void load(), []);
    const Component = content.value;
    if (Component) return <Component {...props} />;
    return hasFailed.value ? <NotLoaded /> : whileFetching;
  }
  return Object.assign(Fetched, { load });
}

/** Esc works while a screen is fetched. */
export function screenOnDemand<Props extends object>(
  fetchIt: () => Promise<FunctionComponent<Props>>,
): OnDemand<Props> {
  return onDemand(fetchIt, <Menu onBack={goBack} />);
}

/** True while the page says that a part of it did not load. */
export const partIsMissing = signal(false);

/** A reload comes back to the same screen and the same game, in whichever release the server now has. */
export function RetryButton() {
  return <Button onPress={() => location.reload()}>{messages.value.notLoaded.retry}</Button>;
}

export function NotLoaded({ onBack = goBack }: { readonly onBack?: () => void }) {
  const { notLoaded, back } = messages.value;
  useLayoutEffect(() => {
    partIsMissing.value = true;
    return () => {
      partIsMissing.value = false;
    };
  }, []);
  return (
    <Dialog kind="question" heading={notLoaded.heading} body={<p role="alert">{notLoaded.advice}</p>}>
      <Menu onBack={onBack}>
        <RetryButton />
        <Button onPress={onBack}>{back}</Button>
      </Menu>
    </Dialog>
  );
}
