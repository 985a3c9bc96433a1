import { messages } from "../language/current.ts";
import type { Explain } from "../link.ts";
import { openTitle } from "../navigation.ts";
import { Button } from "../parts/button.tsx";
import { Menu } from "../parts/menu.tsx";

export function BadLink({ explain }: { readonly explain: Explain }) {
  const { heading, menu } = messages.value.badLink;
  return (
    <main class="page">
      <section class="panel dialog bad-link">
        <h1>{heading}</h1>
        <p role="alert">{explain(messages.value)}</p>
        <Menu onBack={openTitle}>
          <Button onPress={openTitle}>{menu}</Button>
        </Menu>
      </section>
    </main>
  );
}
