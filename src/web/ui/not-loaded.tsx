import { computed, signal } from "@preact/signals";
import { useLayoutEffect, useState } from "preact/hooks";
import { Button } from "./button.tsx";
import { Dialog } from "./dialog.tsx";
import { messages } from "./language/current.ts";
import { Menu } from "./menu.tsx";
import { goBack } from "./router/router.ts";

interface MissingPart {
  readonly onBack: () => void;
}

const missingParts = signal<readonly MissingPart[]>([]);

/** True while the page says that a part of it did not load. */
export const partIsMissing = computed(() => missingParts.value.length > 0);

/** Rendered in place of a part that did not load. It draws nothing, since all such parts share one dialog. */
export function NotLoaded({ onBack = goBack }: Partial<MissingPart>) {
  useLayoutEffect(() => {
    const part = { onBack };
    missingParts.value = [...missingParts.peek(), part];
    return () => {
      missingParts.value = missingParts.peek().filter((other) => other !== part);
    };
  }, []);
  return null;
}

export function NotLoadedDialog() {
  const { notLoaded, back } = messages.value;
  const part = missingParts.value.at(-1);
  if (!part) return null;
  return (
    <Dialog kind="question" heading={notLoaded.heading} body={<p role="alert">{notLoaded.advice}</p>}>
      <Menu onBack={part.onBack}>
        <RetryButton />
        <Button onPress={part.onBack}>{back}</Button>
      </Menu>
    </Dialog>
  );
}

/** A reload comes back to the same screen and the same game, in whichever release the server now has. */
export function RetryButton() {
  const say = messages.value.notLoaded;
  const [isCutOff, setCutOff] = useState(false);

  /** Checks that the server answers first, since a reload with no connection ends on the browser's error page. */
  function retry(): void {
    fetch(location.pathname, { cache: "no-cache" }).then(
      () => location.reload(),
      () => setCutOff(true),
    );
  }

  return (
    <Button onPress={retry}>
      <span aria-live="polite">{isCutOff ? say.retryAgain : say.retry}</span>
    </Button>
  );
}
