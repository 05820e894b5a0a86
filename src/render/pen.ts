// The few strokes that all the art is made of. Art is drawn in field pixels, and lit from the top left.

export type Pen = CanvasRenderingContext2D | OffscreenCanvasRenderingContext2D;
/** A string is SVG path data. */
export type Shape = Path2D | string;

export const TURN = 2 * Math.PI;

export function box(x: number, y: number, width: number, height: number, radius = 0): Path2D {
  const path = new Path2D();
  path.roundRect(x, y, width, height, radius);
  return path;
}

/** A square about the origin. */
export const square = (reach: number, radius = 0) => box(-reach, -reach, 2 * reach, 2 * reach, radius);

export function circle(radius: number, x = 0, y = 0): Path2D {
  const path = new Path2D();
  path.arc(x, y, Math.max(radius, 0), 0, TURN);
  return path;
}

export function star(points: number, outer: number, inner: number): string {
  const corners = Array.from({ length: 2 * points }, (_, corner) => {
    const angle = (corner * Math.PI) / points;
    const radius = corner % 2 ? inner : outer;
    return [radius * Math.sin(angle), -radius * Math.cos(angle)];
  });
  return `M${corners}z`;
}

export function fill(pen: Pen, colour: string | CanvasGradient, shape: Shape): void {
  pen.fillStyle = colour;
  pen.fill(new Path2D(shape));
}

export function stroke(pen: Pen, colour: string, width: number, shape: Shape): void {
  pen.strokeStyle = colour;
  pen.lineWidth = width;
  pen.lineCap = pen.lineJoin = 'round';
  pen.stroke(new Path2D(shape));
}

/** Draws with the pen moved, turned and scaled, and puts all its settings back afterwards. */
export function placed(pen: Pen, x: number, y: number, draw: () => void, turns = 0, scale = 1): void {
  pen.save();
  pen.translate(x, y);
  pen.rotate(turns * TURN);
  pen.scale(scale, scale);
  draw();
  pen.restore();
}

/** Moves the pen away from the light, whichever way it is turned. */
function leaveLight(pen: Pen, distance: number): void {
  const { a, b, c, d, e, f } = pen.getTransform();
  const shift = distance * Math.hypot(a, b);
  pen.setTransform(a, b, c, d, e + shift * 0.7, f + shift);
}

/** A raised part: an outline, a small shadow, a lit edge and a shaded one. */
export function plate(pen: Pen, colour: string, shape: Shape): void {
  pen.save();
  stroke(pen, '#0009', 0.6, shape);
  leaveLight(pen, 0.7);
  fill(pen, '#0005', shape);
  leaveLight(pen, -0.7);
  fill(pen, colour, shape);
  pen.clip(new Path2D(shape));
  leaveLight(pen, 0.3);
  stroke(pen, '#fff6', 0.5, shape);
  leaveLight(pen, -0.7);
  stroke(pen, '#0004', 0.6, shape);
  pen.restore();
}

export function softShadow(pen: Pen, shape: Shape): void {
  const { a, b } = pen.getTransform();
  pen.save();
  pen.shadowColor = '#000';
  pen.shadowOffsetX = Math.hypot(a, b);
  pen.shadowOffsetY = pen.shadowBlur = pen.shadowOffsetX * 1.4;
  fill(pen, '#0008', shape);
  pen.restore();
}

/** A soft light about the origin. `colour` is `#rrggbb`. */
export function glow(pen: Pen, colour: string, radius: number): void {
  const light = pen.createRadialGradient(0, 0, 0, 0, 0, radius);
  light.addColorStop(0, `${colour}d0`);
  light.addColorStop(0.5, `${colour}50`);
  light.addColorStop(1, `${colour}00`);
  fill(pen, light, circle(radius));
}

export function write(pen: Pen, colour: string, size: number, text: string, outlined = true): void {
  // Browsers space the letters of a tiny font badly, so write large and scale down.
  pen.scale(size / 40, size / 40);
  pen.font = '800 40px system-ui,sans-serif';
  pen.textAlign = 'center';
  pen.lineJoin = 'round';
  pen.lineWidth = 9;
  pen.fillStyle = colour;
  if (outlined) pen.strokeText(text, 0, 14);
  pen.fillText(text, 0, 14);
}

/** Looks random, from 0 to 1, but is the same for the same number. */
export const noise = (seed: number) => Math.abs(Math.sin(seed * 12.9898 + 1) * 43758.5453) % 1;

export function repeat(count: number, draw: (index: number) => void): void {
  for (let index = 0; index < count; index++) draw(index);
}
