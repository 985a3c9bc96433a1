// The patio's window and gate, placed as in `surroundings.tsx`.

import { listOf } from "../../../engine/lists.ts";
import { clump, Foliage } from "../foliage.tsx";
import { Gradient } from "../round-arch.tsx";
import { CLAY, COBALT, GREENS, OCHRE, Pot, SHADOW } from "./shapes.tsx";

const IRON = "#1c1e2e";

/** A barred window with a rolled blind. */
export function Window() {
  const bars = `${listOf(8, (bar) => `M${14 * bar - 4} -8v176`).join("")}M-8 6h106M-8 84h106M-8 156h106`;
  return (
    <g transform="translate(-590 200)">
      <path d="M0 0h90v160H0z" fill="#1a2347" stroke={OCHRE} stroke-width="22" paint-order="stroke" />
      <path d="M0 0h26v150L0 160zm90 0H70v150l20 10z" fill={COBALT} />
      <path d="M45 0v62" stroke="#b89a5c" stroke-width="90" stroke-dasharray="4 1" />
      <path d={bars} transform="translate(13 9)" stroke={SHADOW} stroke-width="3" />
      <path d={bars} stroke={IRON} stroke-width="2.6" />
      <path d="M-18 168h126v9H-18z" fill={CLAY} />
      {listOf(3, (index) => (
        <Pot key={index} x={6 + 39 * index} y={146} scale={0.8} index={index + 2} clay={CLAY} />
      ))}
    </g>
  );
}

/** An iron grille, with a sunlit lane behind it. */
export function Gate() {
  const opening = "M-68 0v-230a68 68 0 0 1 136 0V0z";
  const scroll = "M0 0c-24-14-18-38-6-36c8 2 4 14-3 10M0 0c24-14 18-38 6-36c-8 2-4 14 3 10";
  return (
    <g transform="translate(546 616)">
      <Gradient id="patio-lane" colours="#8fc0ea #ffe9bd #f5c880" />
      <path d={opening} fill="url(#patio-lane)" stroke={OCHRE} stroke-width="30" paint-order="stroke" />
      <path d="M68 0L22-70v-130l46-56z" fill="#fffaf0" />
      <path d="M-68 0l56-70v-120l-56-62z" fill="#99a3d2" />
      <path d="M0-62v-60" stroke="#6e3328" stroke-width="5" />
      <Foliage colours={GREENS} count={130} size={9} spread={clump(0, -140, 32, 46)} />
      <Foliage colours={["#f82"]} count={12} size={6} width={1} spread={clump(0, -140, 28, 40)} />
      <g fill="none" stroke={IRON} stroke-width="2.4">
        <path d={`${opening}M0 0v-230m-68 0H68M-68-188H68M-68-50H68`} stroke-width="5" />
        <path d={listOf(11, (bar) => `M${11.3 * bar - 57} -50v-138`).join("")} stroke-width="1.8" />
        {listOf(8, (index) => (
          <path
            key={index}
            d={scroll}
            transform={`translate(${34 * (index % 4) - 51} ${index < 4 ? -8 : -190})`}
          />
        ))}
        {listOf(5, (index) => (
          <path
            key={index}
            d={`M0 28V0${scroll}`}
            transform={`translate(0 -230)rotate(${36 * index - 72})translate(0 -28)`}
          />
        ))}
      </g>
    </g>
  );
}
