import { Button } from "./button.tsx";
import { messages } from "./language/current.ts";
import { Menu } from "./menu.tsx";
import type { Refused } from "./router/refusal.ts";
import { goBack, goToTitle } from "./router/router.ts";

export function Refusal({ of, cause }: Refused) {
  const { headings, menu } = messages.value.refusal;
  const leave = of === "link" ? goToTitle : goBack;
  return (
    <main class="page">
      <section class="panel dialog refusal">
        <h1>{headings[of]}</h1>
        <p role="alert">{cause}</p>
        <Menu onBack={leave}>
          <Button onPress={leave}>{of === "link" ? menu : messages.value.back}</Button>
        </Menu>
      </section>
    </main>
  );
}
