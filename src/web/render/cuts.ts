/** In a square from -1 to 1, with y running down. */
export type Point = readonly [x: number, y: number];
export type Polygon = readonly Point[];

interface Facet {
  readonly corners: Polygon;
  /** How squarely it faces the light, from -1 to 1. */
  readonly light: number;
}

/** A jewel's shape. Each colour has its own, so that the six are told apart by shape alone. */
export interface Cut {
  readonly outline: Polygon;
  readonly facets: readonly Facet[];
  readonly glint: Point;
}

const TO_LIGHT: Point = [-0.55, -0.835];
const TABLE_LIGHT = 0.22;

/** Corners round a centre, clockwise from the top. With two radii they alternate, which makes a star. */
export function ring(count: number, radii: readonly number[], centreY = 0, turn = 0): Point[] {
  return Array.from({ length: count }, (_, index) => {
    const angle = (2 * Math.PI * (index + turn)) / count;
    const radius = radii[index % radii.length] ?? 0;
    return [radius * Math.sin(angle), centreY - radius * Math.cos(angle)];
  });
}

function corner(polygon: Polygon, index: number): Point {
  return polygon.at(index % polygon.length) ?? [0, 0];
}

/** The light on a facet that slopes down to this clockwise edge. */
function lightOn([fromX, fromY]: Point, [toX, toY]: Point): number {
  const [outX, outY] = [toY - fromY, fromX - toX];
  return (outX * TO_LIGHT[0] + outY * TO_LIGHT[1]) / Math.hypot(outX, outY);
}

/** A flat table, with one sloping facet for each edge of the outline. */
function stepCut(outline: Polygon, tableSize: number, centreY: number, glint: Point): Cut {
  const table = outline.map(([x, y]): Point => [x * tableSize, centreY + (y - centreY) * tableSize]);
  const sides = outline.map((from, index) => {
    const to = corner(outline, index + 1);
    return { corners: [from, to, corner(table, index + 1), corner(table, index)], light: lightOn(from, to) };
  });
  return { outline, facets: [...sides, { corners: table, light: TABLE_LIGHT }], glint };
}

/** A round table in a crown of triangles, which point in and out by turns. */
function brilliantCut(): Cut {
  const outline = ring(12, [0.9]);
  const table = ring(12, [0.52], 0, 0.5);
  const crown = outline.flatMap((from, index) => {
    const to = corner(outline, index + 1);
    const [before, inner] = [corner(table, index - 1), corner(table, index)];
    return [
      { corners: [from, to, inner], light: 0.75 * lightOn(from, to) - 0.2 },
      { corners: [before, from, inner], light: 0.7 * lightOn(before, inner) + 0.25 },
    ];
  });
  return { outline, facets: [...crown, { corners: table, light: TABLE_LIGHT }], glint: [-0.36, -0.38] };
}

/** A diamond from the side: a crown of five facets on a pavilion of three. */
function pendantCut(): Cut {
  const top = (x: number): Point => [x, -0.72];
  const girdle = (x: number): Point => [x, -0.2];
  const tip: Point = [0, 0.9];
  return {
    outline: [top(-0.52), top(0.52), girdle(0.94), tip, girdle(-0.94)],
    facets: [
      { corners: [girdle(-0.94), top(-0.52), girdle(-0.38)], light: 0.9 },
      { corners: [top(-0.52), top(0), girdle(-0.38)], light: 0.4 },
      { corners: [girdle(-0.38), top(0), girdle(0.38)], light: 0.75 },
      { corners: [top(0), top(0.52), girdle(0.38)], light: 0.1 },
      { corners: [girdle(0.38), top(0.52), girdle(0.94)], light: -0.2 },
      { corners: [girdle(-0.94), girdle(-0.38), tip], light: -0.15 },
      { corners: [girdle(-0.38), girdle(0.38), tip], light: 0.15 },
      { corners: [girdle(0.38), girdle(0.94), tip], light: -0.8 },
    ],
    glint: [-0.38, -0.26],
  };
}

const SQUARE: Polygon = [
  [-0.54, -0.82],
  [0.54, -0.82],
  [0.82, -0.54],
  [0.82, 0.54],
  [0.54, 0.82],
  [-0.54, 0.82],
  [-0.82, 0.54],
  [-0.82, -0.54],
];

const TRIANGLE: Polygon = [
  [0, -0.88],
  [0.94, 0.78],
  [-0.94, 0.78],
];

export const CUTS = {
  square: stepCut(SQUARE, 0.58, 0, [-0.4, -0.4]),
  triangle: stepCut(TRIANGLE, 0.48, 0.23, [-0.06, -0.24]),
  star: stepCut(ring(10, [0.99, 0.5], 0.08), 0, 0.08, [-0.2, -0.2]),
  rhombus: stepCut(ring(4, [0.96, 0.76]), 0.5, 0, [-0.18, -0.28]),
  round: brilliantCut(),
  pendant: pendantCut(),
  sun: stepCut(ring(16, [0.98, 0.72]), 0.42, 0, [0, 0]),
};
