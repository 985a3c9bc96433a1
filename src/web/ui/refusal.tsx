import { messages } from "../language/current.ts";
import type { Refused } from "../router/refusal.ts";
import { goBack, goToTitle } from "../router/router.ts";
import { Button } from "./button.tsx";
import { Menu } from "./menu.tsx";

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
