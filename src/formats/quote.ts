const MAX_QUOTED = 24;

/** Spells out the characters that cannot be seen, or that a terminal would obey. */
export function showControls(text: string): string {
  return text.replace(/[\p{Cc}\p{Cf}]/gu, (character) => `\\u{${character.codePointAt(0)?.toString(16)}}`);
}

/** Someone's text, made short and safe for a message. */
export function quote(text: string): string {
  const start = [...text].slice(0, MAX_QUOTED).join("");
  return `"${showControls(start)}${start === text ? "" : "…"}"`;
}
