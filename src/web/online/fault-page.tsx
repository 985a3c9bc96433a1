import type { ComponentChildren } from "preact";
import { screenMessages } from "../language/screen-messages.ts";
import { returnToScreen } from "../router/router.ts";
import { Button } from "../ui/button.tsx";
import { Menu } from "../ui/menu.tsx";
import type { Fault } from "./api.ts";
import { faultInWords } from "./player.ts";

interface FaultPageProps {
  readonly fault: Fault;
  /** Shown above the cause. */
  readonly children?: ComponentChildren;
}

export function leaveOnline(): void {
  returnToScreen("versus");
}

/** A newer release takes over only at the title. */
function update(): void {
  history.replaceState(null, "", location.pathname);
  location.reload();
}

export function FaultPage({ fault, children }: FaultPageProps) {
  const { online: say, back } = screenMessages.value;
  return (
    <main class="page">
      <section class="panel dialog refusal">
        <h1>{say.heading}</h1>
        {children}
        <p role="alert">{faultInWords(fault)}</p>
        <Menu onBack={leaveOnline}>
          {fault === "outdated" && <Button onPress={update}>{say.update}</Button>}
          <Button onPress={leaveOnline}>{back}</Button>
        </Menu>
      </section>
    </main>
  );
}

export function ConnectingPage() {
  const { online: say, back } = screenMessages.value;
  return (
    <main class="page">
      <section class="panel dialog">
        <h1>{say.heading}</h1>
        <p role="status">{say.connecting}</p>
        <Menu onBack={leaveOnline}>
          <Button onPress={leaveOnline}>{back}</Button>
        </Menu>
      </section>
    </main>
  );
}
