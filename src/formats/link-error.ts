import type { FILE_CAUSES } from "./file-error.ts";
import type { LINK_CAUSES } from "./link-causes.ts";
import type { POSITION_CAUSES } from "./position-error.ts";

/** Gives the cause in the language of these tables. A link can hold a replay or a position, so it needs theirs too. */
export type ExplainLink = (say: {
  readonly badLink: typeof LINK_CAUSES;
  readonly fileCauses: typeof FILE_CAUSES;
  readonly positionCauses: typeof POSITION_CAUSES;
}) => string;

export class LinkError extends Error {
  readonly explain: ExplainLink;

  constructor(explain: ExplainLink) {
    super("the link cannot be read");
    this.explain = explain;
  }
}
