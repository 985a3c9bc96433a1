import { listOf } from "../../../engine/lists.ts";
import { scatter } from "../../render/easing.ts";
import { stops } from "../drawing.tsx";
import { GLOW, Rings, SOOT } from "./parts.tsx";

const DOORWAY = "M1092 632V250a86 86 0 0 1 172 0v382";

/** The night outside, with a cat on the step and a quenching barrel and a cartwheel beside it. */
export function Door() {
  return (
    <>
      <linearGradient id="forge-night" x2="0" y2="1">
        {stops("#0e1838 #1c3260 #3c5888 #c89080 #27406c #101c38")}
      </linearGradient>
      <clipPath id="forge-doorway">
        <path d={DOORWAY} />
      </clipPath>
      <path d={DOORWAY} fill="none" stroke="#743420" stroke-width="44" />
      <path d={DOORWAY} fill="none" stroke="#1c0a06b0" stroke-width="44" stroke-dasharray="3 17" />
      <path d={DOORWAY} fill="url(#forge-night)" />
      <g clip-path="url(#forge-doorway)">
        <River />
      </g>
      <g fill="none" stroke={SOOT} stroke-width="3">
        <path d={`${DOORWAY}M1092 250h172`} stroke-width="7" />
        {listOf(6, (bar) => (
          <path
            key={bar}
            d="M0 0h-86M-22-4c-26-4-54-6-54-18 2-12 18-8 14 0"
            transform={`translate(1178 250)rotate(${30 * bar})`}
          />
        ))}
      </g>
      <path d="M1092 632h172l-30 88H960" fill="#6c94e030" />
      <path d="M1204 634l-50 70h40l42-70" fill="#0007" />
      <path
        d="M1204 636q-6-26 8-44-8-8-4-24l7 6h8l7-6q4 16-2 24 18 16 14 38c16 0 6-20 16-22 0 14 2 30-20 28z"
        fill={SOOT}
        stroke="#8098c8"
        stroke-width=".7"
      />
      <g transform="translate(950 572)" fill="none" stroke={SOOT}>
        <circle r="34" stroke-width="68" stroke-dasharray="3 14.8" />
        <circle r="70" stroke-width="14" />
        <circle r="75" stroke="#8c3c18" stroke-width="2" />
        <circle r="8" stroke="#743420" stroke-width="9" />
      </g>
      <path d="M1014 590q-14 50 0 100 38 12 76 0 14-50 0-100" fill="#47220f" />
      <path d="M1009 612q42 12 86 0M1009 668q42 12 86 0" fill="none" stroke={SOOT} stroke-width="7" />
      <path d="M1030 596q-8 50 0 98m22 2V598m22-2q8 50 0 98" fill="none" stroke={SOOT} />
      <ellipse cx="1052" cy="590" rx="38" ry="8" fill="#3c5888" stroke="#a85428" stroke-width="3" />
    </>
  );
}

/** The Guadalquivir, with the Giralda and the Golden Tower beyond Triana's bridge. */
function River() {
  const bridge = (
    <g fill="none" stroke="#0c1024" stroke-width="2.5">
      {[1052, 1292].map((x) => (
        <g key={x} transform={`translate(${x} 482)`}>
          <Rings x={112} y={62} />
          <path d="M-112 0a112 60 0 0 1 224 0M-120-63h240" stroke-width="6" />
          <path d="M-120-70h240" stroke-width="10" stroke-dasharray="1 3" />
        </g>
      ))}
      <path d="M1090 407h180M1120 407v-22m104 0v22" stroke-width="1.5" />
      <path d="M1165 412h14v62l5 14h-24l5-14z" fill="#8c6450" stroke-width="1" />
    </g>
  );
  return (
    <>
      <path d="M1128 272a15 15 0 1 0 16 20 14 14 0 0 1-16-20" fill="#fff0d0" />
      <path
        d="M1186 410v-84h3v-14h4v-10l4-14 4 14v10h4v14h3v84M1232 410v-40h7v-14h5l3-12 3 12h5v14h7v40"
        fill="#e0a060"
      />
      <path
        d="M1197 288l4 14v10h4v14h3v84h-9M1249 356h6v14h7v40h-13M1191 336h3v9h-3m0 10h3v9h-3"
        fill="#84585c"
      />
      <path d="M1090 420v-26h14v-8l10-4 10 4v12h18v-8h10q8-18 16 0h12v8h40v-6h16v6h34v22" fill="#39406c" />
      <path d="M1090 486h180v150h-180" fill="#14244480" />
      {bridge}
      <g transform="matrix(1 0 0 -.8 0 878)" opacity=".4">
        {bridge}
      </g>
      {[1120, 1224].map((x) => (
        <g key={x} fill="#ffdc90">
          <circle cx={x} cy="384" r="16" fill={GLOW} />
          <circle cx={x} cy="384" r="2.5" />
          {listOf(14, (ripple) => (
            <ellipse
              key={ripple}
              cx={x - 7 + 14 * scatter(ripple + x)}
              cy={496 + 7 * ripple}
              rx={3 + 9 * scatter(ripple)}
              ry=".9"
              opacity={1 - ripple / 15}
            />
          ))}
        </g>
      ))}
      <path d="M1090 612h180v24h-180" fill="#343450" />
    </>
  );
}
