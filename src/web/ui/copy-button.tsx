import { useState } from "preact/hooks";
import { deviceInUse } from "../input/presses.ts";
import { Icon } from "./icon.tsx";
import { fileWords } from "./language/files.ts";
import { NoWrapFlags } from "./no-wrap-flags.tsx";
import { isOnLoopback } from "./router/address.ts";

interface CopyButtonProps {
  readonly label: string;
  readonly text: () => string;
  /** Shows a sign in place of the label. */
  readonly isSmall?: boolean;
  /** True if the text is a link that a phone should offer to its share sheet. */
  readonly shares?: boolean;
  /** With it, the button also carries its text as `data-link`. */
  readonly testId?: string;
}

/** Warns if what it has handed over holds a link that works only on this machine. */
export function CopyButton({ label, text, isSmall, shares, testId }: CopyButtonProps) {
  const say = fileWords.value;
  const [isCopied, setCopied] = useState(false);
  const [isLocal, setLocal] = useState(false);

  async function copy(): Promise<void> {
    const words = text();
    setLocal(isOnLoopback() && words.includes(location.origin));
    // The sheet rejects when the player closes it.
    if (shares && deviceInUse.peek() === "touch" && navigator.share)
      return navigator.share({ url: words }).catch(() => undefined);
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
      data-testid={testId}
      data-link={testId && text()}
      onBlur={() => {
        setCopied(false);
        setLocal(false);
      }}
    >
      {isSmall && <Icon name={isCopied ? "tick" : "link"} />}
      <span class={isSmall ? "unseen" : undefined} aria-live="polite">
        {isCopied ? say.copied : label}
      </span>
      {isLocal && (
        <span class="panel local-link" role="alert">
          <NoWrapFlags text={say.localLink} />
        </span>
      )}
    </button>
  );
}
