import { useState } from "preact/hooks";
import { deviceInUse } from "../input/presses.ts";
import { messages } from "../language/current.ts";
import { Button } from "./button.tsx";
import { Icon } from "./icon.tsx";

interface CopyButtonProps {
  readonly label: string;
  readonly text: () => string;
  /** Shows a sign in place of the label. */
  readonly isSmall?: boolean;
}

export function CopyButton({ label, text, isSmall }: CopyButtonProps) {
  const say = messages.value.files;
  const [isCopied, setCopied] = useState(false);
  async function copy(): Promise<void> {
    const words = text();
    try {
      await navigator.clipboard.writeText(words);
      setCopied(true);
    } catch {
      // There is no clipboard without HTTPS, and a browser may refuse it.
      prompt(say.copyByHand, words);
    }
  }
  return (
    <button
      type="button"
      class={isSmall ? "button icon-button" : "button"}
      title={label}
      onClick={copy}
      onBlur={() => setCopied(false)}
    >
      {isSmall && <Icon name={isCopied ? "tick" : "link"} />}
      <span class={isSmall ? "unseen" : undefined} aria-live="polite">
        {isCopied ? say.copied : label}
      </span>
    </button>
  );
}

/** Opens a phone's share sheet, and elsewhere copies the link. */
export function ShareButton({ label, link }: { readonly label: string; readonly link: () => string }) {
  if (deviceInUse.value !== "touch" || !navigator.share) return <CopyButton label={label} text={link} />;
  // It rejects when the player closes the sheet.
  return <Button onPress={() => navigator.share({ url: link() }).catch(() => undefined)}>{label}</Button>;
}
