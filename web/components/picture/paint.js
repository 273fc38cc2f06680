// Paints our own SVG on a canvas. The site's policy lets no image come from a blob or a data: URL,
// so the browser cannot be asked to. Only what picture.js and the piece art use is known here.

/** @typedef {Record<string, string>} Attributes */

const DEFAULTS = {
  fill: "#000",
  "fill-opacity": "1",
  stroke: "none",
  "stroke-opacity": "1",
  "stroke-width": "1",
  "stroke-linecap": "butt",
  "stroke-linejoin": "miter",
  "stroke-dasharray": "",
  "font-weight": "400",
  "font-size": "16",
  "font-family": "sans-serif",
};

/** @type {(centre: Attributes, rx: string, ry: string) => string} */
function ellipse({ cx = "0", cy = "0" }, rx, ry) {
  const [left, right] = [Number(cx) - Number(rx), Number(cx) + Number(rx)];
  return `M${right} ${cy}A${rx} ${ry} 0 0 1 ${left} ${cy}A${rx} ${ry} 0 0 1 ${right} ${cy}z`;
}

/** @type {Partial<Record<string, (own: Attributes) => string>>} Each shape as a path. */
const OUTLINES = {
  path: ({ d }) => d,
  rect: ({ width, height }) => `M0 0H${width}V${height}H0z`,
  line: ({ x1, y1, x2, y2 }) => `M${x1} ${y1}L${x2} ${y2}`,
  polyline: ({ points }) => `M${points}`,
  polygon: ({ points }) => `M${points}z`,
  circle: (own) => ellipse(own, own.r, own.r),
  ellipse: (own) => ellipse(own, own.rx, own.ry),
};

/** @type {(pen: CanvasRenderingContext2D, outline: Path2D, style: Attributes) => void} */
function fillAndStroke(pen, outline, style) {
  if (style.fill !== "none") {
    Object.assign(pen, { fillStyle: style.fill, globalAlpha: Number(style["fill-opacity"]) });
    pen.fill(outline);
  }
  if (style.stroke === "none") return;
  Object.assign(pen, {
    strokeStyle: style.stroke,
    globalAlpha: Number(style["stroke-opacity"]),
    lineWidth: Number(style["stroke-width"]),
    lineCap: style["stroke-linecap"],
    lineJoin: style["stroke-linejoin"],
    miterLimit: 4,
  });
  pen.setLineDash(style["stroke-dasharray"].split(" ").filter(Boolean).map(Number));
  pen.stroke(outline);
}

/** @type {(pen: CanvasRenderingContext2D, text: string, style: Attributes) => void} */
function write(pen, text, style) {
  pen.font = `${style["font-weight"]} ${style["font-size"]}px ${style["font-family"]}`;
  pen.textAlign = style["text-anchor"] === "middle" ? "center" : "left";
  pen.fillStyle = style.fill;
  pen.fillText(text, Number(style.x), Number(style.y));
}

/**
 * @param {CanvasRenderingContext2D} pen
 * @param {Element} drawn
 * @param {Attributes} [inherited]
 */
export function paintSvg(pen, drawn, inherited = DEFAULTS) {
  const own = Object.fromEntries([...drawn.attributes].map(({ name, value }) => [name, value]));
  const style = { ...inherited, ...own };
  pen.save();
  for (const { matrix } of /** @type {SVGGraphicsElement} */ (drawn).transform.baseVal) {
    pen.transform(matrix.a, matrix.b, matrix.c, matrix.d, matrix.e, matrix.f);
  }
  const outline = OUTLINES[drawn.localName]?.(own);
  if (outline) fillAndStroke(pen, new Path2D(outline), style);
  if (drawn.localName === "text") write(pen, drawn.textContent, style);
  for (const child of drawn.children) paintSvg(pen, child, style);
  pen.restore();
}
