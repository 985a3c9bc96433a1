import type { ComponentType } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { messages } from "../language/current.ts";
import { goBack } from "../router/router.ts";
import { Button } from "./button.tsx";
import { Menu } from "./menu.tsx";

/** A rarer screen, whose code is fetched when it is first opened. */
export function onDemand(fetchScreen: () => Promise<ComponentType>): ComponentType {
  let Screen: ComponentType | undefined;
  return function OnDemand() {
    const [state, setState] = useState<"fetching" | "here" | "failed">("fetching");
    useLayoutEffect(() => {
      fetchScreen().then(
        (fetched) => {
          Screen = fetched;
          setState("here");
        },
        () => setState("failed"),
      );
    }, []);

    if (Screen) return <Screen />;
    // Esc works while it loads.
    if (state === "fetching") return <Menu onBack={goBack} />;
    const { notLoaded, back } = messages.value;
    return (
      <main class="page">
        <section class="panel dialog">
          <h1>{notLoaded.heading}</h1>
          <p role="alert">{notLoaded.advice}</p>
          <Menu onBack={goBack}>
            <Button onPress={goBack}>{back}</Button>
          </Menu>
        </section>
      </main>
    );
  };
}
