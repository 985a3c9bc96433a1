import { messages } from "../language/current.ts";
import type { Explain } from "../link.ts";
import { goBack, type Refused } from "../navigation.ts";
import { Button } from "../parts/button.tsx";
import { Menu } from "../parts/menu.tsx";

export function Refusal({ of, explain }: { readonly of: Refused; readonly explain: Explain }) {
  const { headings, menu } = messages.value.refusal;
  return (
    <main class="page">
      <section class="panel dialog refusal">
        <h1>{headings[of]}</h1>
        <p role="alert">{explain(messages.value)}</p>
        <Menu onBack={goBack}>
          <Button onPress={goBack}>{of === "link" ? menu : messages.value.back}</Button>
        </Menu>
      </section>
    </main>
  );
}
