/** No two of these look alike. */
export const CODE_LETTERS = "23456789ABCDEFGHJKMNPQRSTUVWXYZ";
export const CODE_LENGTH = 8;

const CODE = new RegExp(`^[${CODE_LETTERS}]{${CODE_LENGTH}}$`);

/** Reads a code as people type it, in any case and with any spacing, or from a whole invitation. */
export function parseRoomCode(text: string): string | null {
  const code = (/room=([\w-]+)/i.exec(text)?.[1] ?? text).toUpperCase().replace(/[^\p{L}\p{N}]/gu, "");
  return CODE.test(code) ? code : null;
}

export function formatRoomCode(code: string): string {
  return `${code.slice(0, CODE_LENGTH / 2)}-${code.slice(CODE_LENGTH / 2)}`;
}
