// What chat programs, mail and the sentence round a link add to it.

const TRACKING = /[?&](utm_\w+|\w*clid|mc_[ce]id|igsh\w*|si|ref|ref_src|source|_hs\w+|mibextid)=[^&]*/gi;
const LAST_SIGN = /([.,;:!?)\]}>'"»”’…*]|%(20|22|27|29|3E|5D|7D|C2%BB|E2%80%(9D|99|A6)))$/i;
const MAX_SIGNS = 4;

export function withoutTracking(hash: string): string {
  return hash.replaceAll("&amp;", "&").replace(TRACKING, "");
}

/** The text, then the text with one more closing sign taken off each time. A position may really end in a dot. */
export function readingsOf(text: string): string[] {
  const readings = [text];
  for (let rest = text; LAST_SIGN.test(rest) && readings.length <= MAX_SIGNS; readings.push(rest))
    rest = rest.replace(LAST_SIGN, "");
  return readings;
}
