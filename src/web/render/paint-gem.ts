import { type Point, type Polygon, ring } from "./cuts.ts";
import { type Gem, MAGIC_GEM, shade } from "./gems.ts";

type Context = CanvasRenderingContext2D;

/** Each paints one look of a gem, in a square from -1 to 1. They are slow, and run once for each size. */
export const PAINTERS = {
  jewel: paintJewel,
  ghost: paintGhost,
  flash: paintFlash,
  stone: paintStone,
  glow: paintGlow,
  spark: paintSpark,
};

/** For high contrast: flat colour in a white outline, and no haze round it. */
export const BOLD_PAINTERS: typeof PAINTERS = {
  ...PAINTERS,
  jewel(context, gem) {
    context.scale(0.9, 0.9);
    fill(context, gem.cut.outline, gem === MAGIC_GEM ? "#fff" : shade(gem, 0.1));
    stroke(context, gem.cut.outline, "#fff", 0.13);
  },
  ghost(context, gem) {
    context.scale(0.8, 0.8);
    stroke(context, gem.cut.outline, shade(gem, 0.6), 0.14);
  },
  glow: () => undefined,
};

function trace(context: Context, polygon: Polygon): void {
  context.beginPath();
  for (const [x, y] of polygon) context.lineTo(x, y);
  context.closePath();
}

function fill(context: Context, polygon: Polygon, style: string | CanvasGradient): void {
  trace(context, polygon);
  context.fillStyle = style;
  context.fill();
}

function stroke(context: Context, polygon: Polygon, style: string, width: number): void {
  trace(context, polygon);
  context.strokeStyle = style;
  context.lineWidth = width;
  context.lineJoin = "round";
  context.stroke();
}

function paintJewel(context: Context, gem: Gem): void {
  const { outline, facets, glint } = gem.cut;
  stroke(context, outline, shade(gem, -1), 0.07);
  fill(context, outline, shade(gem, 0));
  for (const [index, { corners, light }] of facets.entries()) {
    const hueTurn = gem === MAGIC_GEM ? (360 * index) / (facets.length - 1) : 0;
    const gloss = context.createLinearGradient(-0.5, -0.6, 0.5, 0.6);
    gloss.addColorStop(0, shade(gem, 0.75 * light + 0.35, { hueTurn }));
    gloss.addColorStop(1, shade(gem, 0.75 * light - 0.25, { hueTurn }));
    fill(context, corners, gloss);
  }
  for (const { corners } of facets) stroke(context, corners, shade(gem, 1, { alpha: 0.28 }), 0.022);
  paintGlint(context, glint, gem === MAGIC_GEM ? 0.55 : 0.27);
}

function paintGlint(context: Context, [x, y]: Point, size: number): void {
  context.translate(x, y);
  const halo = context.createRadialGradient(0, 0, 0, 0, 0, size);
  halo.addColorStop(0, "#fffa");
  halo.addColorStop(1, "#fff0");
  fill(context, ring(12, [size]), halo);
  fill(context, ring(8, [size, size / 5]), "#fff");
}

function paintGhost(context: Context, gem: Gem): void {
  context.scale(0.88, 0.88);
  fill(context, gem.cut.outline, shade(gem, 0, { alpha: 0.13 }));
  stroke(context, gem.cut.outline, shade(gem, 0.3, { alpha: 0.8 }), 0.09);
}

function paintFlash(context: Context, gem: Gem): void {
  fill(context, gem.cut.outline, "#fffdf4");
}

function paintStone(context: Context, { cut }: Gem): void {
  stroke(context, cut.outline, "hsl(232 18% 20%)", 0.08);
  fill(context, cut.outline, "hsl(232 14% 36%)");
  for (const { corners, light } of cut.facets) fill(context, corners, `hsl(232 14% ${36 + 15 * light}%)`);
}

function paintGlow(context: Context, gem: Gem): void {
  const glow = context.createRadialGradient(0, 0, 0, 0, 0, 1);
  glow.addColorStop(0, shade(gem, 0.5, { alpha: 0.9 }));
  glow.addColorStop(0.45, shade(gem, 0, { alpha: 0.4 }));
  glow.addColorStop(1, shade(gem, 0, { alpha: 0 }));
  context.fillStyle = glow;
  context.fillRect(-1, -1, 2, 2);
}

function paintSpark(context: Context, gem: Gem): void {
  const hueTurn = gem === MAGIC_GEM ? 42 : 0;
  const halo = context.createRadialGradient(0, 0, 0, 0, 0, 0.7);
  halo.addColorStop(0, shade(gem, 0.2, { hueTurn, alpha: 0.8 }));
  halo.addColorStop(1, shade(gem, 0, { hueTurn, alpha: 0 }));
  fill(context, ring(12, [0.75]), halo);
  fill(context, ring(8, [1, 0.2]), shade(gem, 0.6, { hueTurn }));
  fill(context, ring(8, [0.6, 0.12]), "#fff");
}
