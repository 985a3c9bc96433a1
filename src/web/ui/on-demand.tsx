import type { FunctionComponent } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { type Chunk, createChunk } from "../browser/chunk.ts";
import { Button } from "./button.tsx";
import { messages } from "./language/current.ts";
import { Menu } from "./menu.tsx";
import { NotLoaded } from "./not-loaded.tsx";
import { goBack } from "./router/router.ts";

export type OnDemand<Props> = FunctionComponent<Props> & { readonly prefetch: () => void };

/** A component whose code is fetched when it is first shown, or when `prefetch` is called ahead of that. */
export function onDemand<Props extends object>(
  fetchIt: () => Promise<FunctionComponent<Props>>,
  WhileFetching: FunctionComponent<Props> = () => null,
): OnDemand<Props> {
  const withStyles = async () => (await Promise.all([fetchIt(), import("../later.css")]))[0];
  return componentOf(createChunk(withStyles), WhileFetching);
}

/** As `onDemand`, but it fetches no styles. */
export function componentOf<Props extends object>(
  { content, hasFailed, load, prefetch }: Chunk<FunctionComponent<Props>>,
  WhileFetching: FunctionComponent<Props>,
): OnDemand<Props> {
  function Fetched(props: Props) {
    useLayoutEffect(() => void load(), []);
    const Component = content.value;
    if (Component) return <Component {...props} />;
    return hasFailed.value ? <NotLoaded /> : <WhileFetching {...props} />;
  }
  return Object.assign(Fetched, { prefetch });
}

export function screenOnDemand<Props extends object>(
  fetchIt: () => Promise<FunctionComponent<Props>>,
): OnDemand<Props> {
  return onDemand(fetchIt, () => <Loading />);
}

/** The panel shows only if the wait is long, but Esc works from the start. */
export function Loading({ onBack = goBack }: { readonly onBack?: () => void }) {
  const { loading, back } = messages.value;
  return (
    <div class="panel dialog loading">
      <p>{loading}</p>
      <Menu onBack={onBack}>
        <Button onPress={onBack}>{back}</Button>
      </Menu>
    </div>
  );
}
