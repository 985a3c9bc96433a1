// Each stands on the origin. The afterglow lights them from the left.

import { listOf } from "../../../engine/lists.ts";
import { scatter } from "../../render/easing.ts";
import { stops } from "../drawing.tsx";

export const NAVY = "#0a2233";
const LAMPLIGHT = "#ffe9a8";

/** How far above its foot the lighthouse's lamp is. */
export const LAMP_HEIGHT = 276;

/** A four-pointed star of radius 10. */
export const STAR = "M0-10Q1-1 10 0 1 1 0 10-1 1-10 0-1-1 0-10";

/** On the castle of San Sebastián, with a sentry box at each corner. */
export function Lighthouse() {
  return (
    <>
      <path d="M-25-50l10-196-7-10h44l-7 10 10 196" fill="#e4ece0" />
      <path d="M-8-50l3-196h20l10 196" fill="#8fb4bc" />
      <path d="M10-50L6-246l-28-10h44l-7 10 10 196" fill="#4f7f94" />
      <path d="M-11-260h22v-28h-22" fill={LAMPLIGHT} />
      <path
        d="M-15-288q2-12 14-15l1-14 1 14q12 3 14 15M-24-255v-6h48v6M-4-212v-9q3-5 6 0v9m-6 52v-9q3-5 6 0v9m-6 52v-9q3-5 6 0v9"
        fill={NAVY}
      />
      <path
        d="M-23-260v-11h46v11M-11-260v-28M11-260v-28M-17-260v-11M17-260v-11M0-260v-11"
        fill="none"
        stroke={NAVY}
        stroke-width="1.5"
      />
      <path d="M-48-40v-26l30-10 62 10v26" fill="#6d98a0" />
      <path d="M-92 0l8-46h18v5h8v-5h22v5h8v-5h56v5h8v-5h22v5h8v-5h16L92 0" fill="#3d6470" />
      <path d="M-92 0l8-46h18v5h8v-5h18L-44 0" fill="#9fa892" />
      <path d="M30 0V-34h54L92 0" fill="#27495a" />
      <path d="M-86-34H86M-60-22h30m20 0h24m-44 11h40m24-8h30" stroke="#0a223360" stroke-width="1.5" />
      {[-84, 82].map((x) => (
        <path
          key={x}
          d={`M${x}-26l-7-10v-20h-2q2-9 8-10l1-6 1 6q6 1 8 10h-2v20z`}
          fill={x < 0 ? "#c8c8a8" : "#4f7480"}
        />
      ))}
      <path d="M-36-52v-8h6v8m60 0v-8h6v8M-4-6v-14q5-8 10 0v14" fill={LAMPLIGHT} />
      <path d="M-124 6l16-12 14 2 12-8 20 9 26-4 20 6 34-5 26 4 22-7 24 6 26 9" fill={NAVY} />
    </>
  );
}

/** The yellow dome, and two white towers. */
export function Cathedral() {
  return (
    <>
      {[-78, -34].map((x) => (
        <g key={x} transform={`translate(${x})`}>
          <path
            d="M-14 0v-130h-2v-4h4v-36h-2v-4h4q0-16 9-18l1-12 1 12q9 2 9 18h4v4h-2v36h4v4h-2V0"
            fill="#f0e8d4"
          />
          <path d="M3 0v-191q7 3 7 17h4v4h-2v36h4v4h-2V0" fill="#86a8b0" />
          <path
            d="M-8-140v-18q3-7 6 0v18m7 0v-18q2-7 4 0v18M-7-106v-10h5v10M-14-130h28v2h-28"
            fill="#27495a"
          />
        </g>
      ))}
      <path d="M-66 0v-84l24-12 30 12h8v-40h72v40h22V0" fill="#d8ccb0" />
      <path d="M44 0v-124h24v40h22V0M-66-80H90v3H-66" fill="#7898a0" />
      <path d="M-2-126c0-24 14-36 29-39v-10l5-6v-8h1v8l4 6v10c15 3 29 15 29 39" fill="#f4c458" />
      <path d="M37-165c15 3 29 15 29 39H46q2-24-9-39" fill="#b08c48" />
      <path d="M10-126q2-28 20-39M28-126l4-39" fill="none" stroke="#c89438" />
      <path d="M-7-125h78" stroke="#f0e8d4" stroke-width="5" />
      <path
        d="M5-100v-8M18-100v-8M31-100v-8M58-100v-8M-4-52v-14M14-52v-14M32-52v-14M58-52v-14M76-52v-14"
        stroke="#27495a"
        stroke-width="6"
        stroke-linecap="round"
      />
      <circle cx="-42" cy="-66" r="8" fill="#ffb848" stroke="#7898a0" stroke-width="3" />
    </>
  );
}

const HOUSE_COLOURS = ["#e4ece0", "#e0a890", "#9cc4c4", "#e0c484", "#b4c8cc"];

/** The painted houses of the sea front, running off to the left. */
export function Houses() {
  return (
    <>
      {listOf(16, (house) => {
        const [x, height] = [72 - 27 * house, 24 + 24 * scatter(house + 2) - house];
        return (
          <g key={house} transform={`translate(${x} ${-height})`}>
            <path
              d={`M0 0${house % 3 ? "" : "h8v-12h10v12"}H28V${height}H0`}
              fill={HOUSE_COLOURS[house % 5]}
            />
            <path d={`M21 0h7V${height}h-7M0 0h28v2H0`} fill="#0a223350" />
            <path d={`M6 7V${height}`} stroke="#27495a" stroke-width="4" stroke-dasharray="6" />
            <path
              d={`M15 7V${height}`}
              stroke={house % 2 ? "#ffb848" : "#27495a"}
              stroke-width="4"
              stroke-dasharray="6"
            />
          </g>
        );
      })}
    </>
  );
}

/** A lateen sail, as on the bay's old feluccas. */
export function Sailboat() {
  return (
    <>
      <path d="M-34-12Q-10-60 26-88 14-50 26-12" fill="#e4ece0" />
      <path d="M4-12Q6-56 26-88 14-50 26-12" fill="#8fb4bc" />
      <path d="M-40-12q36 7 74 1L28 0h-58M-1-8v-54h2v54" fill={NAVY} />
    </>
  );
}

/** A fishing boat of La Caleta, on its reflection. */
export function Boat({ stripe }: { readonly stripe: string }) {
  return (
    <>
      <path d="M-70 0H72l6 8H50l20 6H10l34 7h-80l16-7h-50l14-6h-24" fill="#04162490" />
      <path d="M-86-42Q0-48 84-32 0-4-86-42" fill="#27495a" stroke="#e4ece0" stroke-width="2" />
      <path d="M-34-43l-8 16M26-40l-4 18M-10-34l96-22" stroke="#c8a878" stroke-width="4" />
      <path d="M-88-52l5 10Q0-14 84-32L72 0H-62q-22-14-26-52" fill="#c4d8d4" />
      <path d="M-85-42Q0-14 84-32l-3 10Q0-4-82-31" fill={stripe} />
      <path d="M-74-12Q0 2 75-8L72 0H-62" fill={NAVY} />
      <path d="M-80-23Q0 0 78-15L72 0H-62" fill="#0a223340" />
      <path d="M-90 2q30-4 60 0t60 0 60-1" fill="none" stroke="#9ce0d8" />
    </>
  );
}

/** A beam that points right from the middle of its left edge. */
export function Beam({ turn = 0 }: { readonly turn?: number }) {
  return (
    <svg aria-hidden="true" class="bay-beam" viewBox="0 -12 100 24" style={{ "--turn": `${turn}turn` }}>
      <linearGradient id="bay-beam">{stops("#ffe9a880 #7cf0e030 #38d0d000")}</linearGradient>
      {[12, 8, 4].map((spread) => (
        <path key={spread} d={`M0 0L100 ${spread}V${-spread}`} fill="url(#bay-beam)" />
      ))}
    </svg>
  );
}
