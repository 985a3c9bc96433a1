import { useLayoutEffect, useRef } from "preact/hooks";
import { steerInside } from "../input/menu-presses.ts";
import { deviceInUse } from "../input/presses.ts";
import { PAD } from "../storage/bindings.ts";
import { Key } from "./key.tsx";
import { translated } from "./language/current.ts";

const padTypingWords = translated({
  en: { add: "add", remove: "delete", change: "change the letter" },
  es: { add: "añadir", remove: "borrar", change: "cambiar la letra" },
});

interface TextFieldProps {
  readonly label: string;
  readonly value: string;
  /** The letters that a pad goes through. */
  readonly letters: string;
  readonly isCode?: boolean;
  readonly onInput: (value: string) => void;
  readonly onAccept: () => void;
}

/** A pad has no keys, so right adds a letter, left takes one away, and two buttons change the last. */
function typedByPad(value: string, code: string, letters: string): string | undefined {
  const [start, last] = [[...value].slice(0, -1).join(""), [...value].at(-1) ?? ""];
  const turned = (by: number) => start + letters.at((letters.indexOf(last) + by) % letters.length);
  return {
    [PAD.right]: value + letters.charAt(0),
    [PAD.left]: start,
    [PAD.north]: turned(1),
    [PAD.west]: turned(-1),
  }[code];
}

/** One line of text in a menu. */
export function TextField({ label, value, letters, isCode, onInput, onAccept }: TextFieldProps) {
  const say = padTypingWords.value;
  const input = useRef<HTMLInputElement>(null);
  useLayoutEffect(() =>
    steerInside(input.current, (move, code) => {
      const typed = typedByPad(value, code, letters);
      if (typed !== undefined) onInput(typed);
      if (move === "accept") onAccept();
      return typed !== undefined || move === "accept";
    }),
  );
  return (
    <label class="text-field">
      <span class="label">{label}</span>
      <input
        type="text"
        ref={input}
        value={value}
        autocomplete="off"
        autocapitalize={isCode ? "characters" : "words"}
        spellcheck={false}
        enterKeyHint="go"
        onInput={({ currentTarget }) => onInput(currentTarget.value)}
      />
      {deviceInUse.value === "pad" && (
        <small>
          <Key code={PAD.right} /> {say.add} <Key code={PAD.left} /> {say.remove} <Key code={PAD.west} />{" "}
          <Key code={PAD.north} /> {say.change}
        </small>
      )}
    </label>
  );
}
