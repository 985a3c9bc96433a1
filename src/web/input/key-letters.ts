import { signal } from "@preact/signals";

declare global {
  interface Navigator {
    /** Only Chromium has it. */
    readonly keyboard?: {
      getLayoutMap(): Promise<ReadonlyMap<string, string>>;
      lock(codes: string[]): Promise<void>;
    };
  }
}

/** The signs on a US keyboard, used until the player's own layout is known. */
const SIGNS: Record<string, string> = {
  Backquote: "`",
  Minus: "-",
  Equal: "=",
  BracketLeft: "[",
  BracketRight: "]",
  Backslash: "\\",
  IntlBackslash: "<",
  Semicolon: ";",
  Quote: "'",
  Comma: ",",
  Period: ".",
  Slash: "/",
};

const letters = signal<ReadonlyMap<string, string>>(new Map());

/** What the player's own keyboard has on the key in this place. */
export function letterOn(code: string): string {
  const letter = letters.value.get(code) ?? SIGNS[code] ?? code.replace(/^(Key|Digit|Numpad)/, "");
  const name = letter.length === 1 ? letter.toUpperCase() : letter;
  return code.startsWith("Numpad") ? `Num ${name}` : name;
}

export function askForLayout(): void {
  navigator.keyboard?.getLayoutMap().then(
    (layout) => {
      letters.value = new Map([...layout, ...letters.value]);
    },
    // The browser refuses this inside another site's frame.
    () => undefined,
  );
}

/** Not every browser tells the layout, so it is also learnt from the keys as they are typed. */
export function learnLetter({ code, key, shiftKey }: KeyboardEvent): void {
  if (key.length !== 1 || shiftKey || letters.value.get(code) === key) return;
  letters.value = new Map(letters.value).set(code, key);
}
