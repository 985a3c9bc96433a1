import type { ComponentChildren } from "preact";
import { Button } from "../../ui/button.tsx";
import { messages } from "../../ui/language/current.ts";
import { Menu } from "../../ui/menu.tsx";
import { returnToScreen } from "../../ui/router/router.ts";
import type { Fault } from "./api.ts";
import { faultInWords } from "./player.ts";
import { onlineWords } from "./words.ts";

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
  const say = onlineWords.value;
  const { back } = messages.value;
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

export function StatusPage({ status, onBack }: { readonly status: string; readonly onBack: () => void }) {
  return (
    <main class="page">
      <section class="panel dialog">
        <h1>{onlineWords.value.heading}</h1>
        <p role="status">{status}</p>
        <Menu onBack={onBack}>
          <Button onPress={onBack}>{messages.value.back}</Button>
        </Menu>
      </section>
    </main>
  );
}

export function ConnectingPage() {
  return <StatusPage status={onlineWords.value.connecting} onBack={leaveOnline} />;
}
