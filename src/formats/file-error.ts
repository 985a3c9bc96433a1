/** Why a replay or a backup is refused, in English. The page has the same table in its other languages. */
export const FILE_CAUSES = {
  empty: () => "it is empty",
  tooLarge: (limit: string) => `it is larger than the limit of ${limit}`,
  unpacksTooLarge: (limit: string) => `once unpacked, it is larger than the limit of ${limit}`,
  tooLong: () => "the game is longer than the limit of 24 hours",
  foreign: () => "it is not a replay or a backup of Columnas",
  isBackup: () => "it is a backup, not a replay",
  isReplay: () => "it is a replay, not a backup",
  cutShort: () => "it is cut short or garbled",
  newer: (version: number) => `it is from a newer release (format ${version}); update Columnas to open it`,
  badField: (field: string) => `it has been edited or damaged: ${field} is missing or out of range`,
  edited: () => "it has been edited or damaged: its checksum does not match",
  wrongResult: () =>
    "it has been edited or damaged: its inputs do not give the result or the length that it claims",
};

type Explain = (say: typeof FILE_CAUSES) => string;

/** A replay or a backup that cannot be read. `message` is the cause. */
export class FileError extends Error {
  override readonly name = "FileError";
  readonly explain: Explain;

  constructor(explain: Explain) {
    super(explain(FILE_CAUSES));
    this.explain = explain;
  }
}

export const MIB = 2 ** 20;

export function inMib(bytes: number): string {
  return `${bytes / MIB} MiB`;
}
