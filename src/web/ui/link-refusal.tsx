import type { ExplainLink } from "../../formats/link-error.ts";
import { causes } from "./language/causes.ts";
import { Refusal } from "./refusal.tsx";

export function LinkRefusal({ explain }: { readonly explain: ExplainLink }) {
  return <Refusal of="link" cause={explain(causes.value)} />;
}
