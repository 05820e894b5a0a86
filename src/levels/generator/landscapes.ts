// The themes that are country: water, woods and rock.
import { between, oneIn, pick } from '../../game/random.ts';
import { LARGE, MEDIUM, SQUARE } from './motifs.ts';
import { BOTTOM, drawAroundCentre, fill, put, range, stamp, stampCentre, TOP, widthOf, type Sketch } from './sketch.ts';

const RIVER_COUNTRY = 1;

/** How far a line strays at each step from its end to the middle of the map. */
const CURVES = ['0001122333444', '4443322111000', '0011222221100', '3322111112233', '0000222244444', '2211000001122'];

/** The same for a river, which runs straight where its bridge may be. */
const COURSES = ['0001111112233', '3332222221100', '1100000011222', '1122222211000', '0011111111222', '2222222222222'];

export function river(sketch: Sketch): void {
  const course = [...pick(sketch, COURSES)].map(Number);
  const top = between(sketch, 7, 9);
  const depth = between(sketch, 3, 5);
  const [bridge, width] = pick(sketch, [
    [3, 3],
    [4, 3],
    [5, 2],
    [6, 2],
  ] as const);
  const bank = pick(sketch, ',,:');
  course.forEach((stray, x) => {
    fill(sketch, bank, x, top + stray - 1, 1, depth + 2);
    fill(sketch, '~', x, top + stray, 1, depth);
  });
  const shore = top + course[bridge]!;
  for (const y of [shore - 2, shore + depth]) fill(sketch, '#', bridge + width, y, 2, 2);
  fill(sketch, ':', bridge, shore - 1, width, depth + 2);
  if (oneIn(sketch, 2)) fill(sketch, '#', 12, top + course[12]! - 1, 1, depth + 2);
}

export function lake(sketch: Sketch): void {
  const [wide, tall] = [between(sketch, 8, 10), between(sketch, 6, 8)];
  const isWithin = (across: number, down: number, shrink: number) => {
    const [a, b] = [2 * (wide - shrink), 2 * (tall - shrink)];
    const [x, y] = [2 * across + 1, 2 * down + 1];
    return x * x * b * b + y * y * a * a <= a * a * b * b;
  };
  const causeways = pick(sketch, ['across', 'down', 'both']);
  drawAroundCentre(sketch, (across, down) => {
    if (!isWithin(across, down, 0)) return isWithin(across, down, -1) && across > 2 && down > 2 ? ',' : undefined;
    if (across < 5 && down < 4 && across + down < 7) return ':';
    if ((causeways !== 'down' && down < 1) || (causeways !== 'across' && across < 1)) return ':';
    return '~';
  });
  stampCentre(sketch, pick(sketch, SQUARE));
  if (causeways !== 'down') fill(sketch, '#', 13 - wide, 10, 2, 2);
  if (wide < 10) for (const y of [3, 17]) fill(sketch, pick(sketch, '#+'), 2, y, 2, 2);
}

export function islands(sketch: Sketch): void {
  const shores = pick(sketch, [
    [7, 14],
    [6, 16],
    [4, 13],
  ]);
  const channel = between(sketch, 6, 7);
  const [upper, lower] = shores as [number, number];
  for (const y of shores) fill(sketch, '~', 0, y, 13, 2);
  const [first, last] = pick(sketch, [
    [upper, lower + 1],
    [TOP + 1, lower + 1],
    [upper, BOTTOM],
  ] as const);
  fill(sketch, '~', channel, first, 2, last - first + 1);
  for (const x of [channel - 1, channel + 2]) for (const y of [upper + 2, lower - 1]) put(sketch, '~', x, y);
  if (oneIn(sketch, 2)) for (const y of [upper - 1, lower + 2]) fill(sketch, ',', 4, y, 6, 1);
  fill(sketch, ':', between(sketch, 1, 3), upper, 2, 2);
  fill(sketch, ':', between(sketch, 1, 3), lower, 2, 2);
  fill(sketch, pick(sketch, ':#'), 11, upper, 2, 2);
  fill(sketch, '#', 12, lower, 1, 2);
  const middle = (upper + lower + 2) >> 1;
  fill(sketch, pick(sketch, ':#'), channel, middle - 1, 2, 2);
  stamp(sketch, pick(sketch, SQUARE), 11, middle - 2);
}

export function woods(sketch: Sketch): void {
  const [inner, outer] = [between(sketch, 5, 7), between(sketch, 14, 17)];
  const hasPaths = oneIn(sketch, 2);
  drawAroundCentre(sketch, (across, down) => {
    const distance = Math.max(across, down) + (Math.min(across, down) >> 1);
    if (distance < inner || (hasPaths && (down < 1 || across < 1))) return ':';
    return across + down < outer ? '%' : undefined;
  });
  stampCentre(sketch, pick(sketch, inner > 5 ? LARGE : SQUARE));
  const [x, y] = [between(sketch, 2, 3), between(sketch, 6, 7)];
  const [near, far] = pick(sketch, ['T#', '#T', 'TT']);
  for (const row of [y, 20 - y]) fill(sketch, near!, x, row, 2, 2);
  for (const row of [3, 17]) fill(sketch, far!, 7, row, 2 + 2 * Number(far === '#'), 2);
}

/** Two winding cliffs. Each has a stretch of plain brick, where a pass can be shot through. */
export function canyon(sketch: Sketch): void {
  sketch.symmetry = pick(sketch, ['mirror', 'halfTurn'] as const);
  const half = pick(sketch, ['00112233', '33221100', '01123321', '33211001']);
  const curve = [...half, ...[...half].reverse()].map(Number);
  const [left, pass] = [between(sketch, 2, 3), pick(sketch, [4, 7, 10])];
  const core = pick(sketch, '++,~');
  curve.forEach((stray, step) => {
    const hasCore = step > 0 && step < 15 && (step < pass || step > pass + 1);
    stamp(sketch, [hasCore ? `#${core}${core}##` : '#####'], left + stray, 3 + step);
  });
}

export function terraces(sketch: Sketch, chapter: number): void {
  const edge = chapter === RIVER_COUNTRY ? '~' : pick(sketch, '~#+');
  const gaps = pick(sketch, [
    [3, 9, 3],
    [8, 0, 7],
    [0, 7, 2],
    [5, 11, 5],
  ]);
  const rows = pick(sketch, [
    [4, 10, 16],
    [5, 11, 17],
  ]);
  rows.forEach((y, index) => {
    const gap = gaps[index]!;
    fill(sketch, ',', 0, y - 1, 13, 1);
    fill(sketch, edge === '+' ? '#' : edge, 0, y, 13, 2);
    fill(sketch, ':', gap, y - 1, 3, 3);
    for (const x of [gap - 2, gap + 3]) {
      if (x < 13) fill(sketch, edge === '+' ? '+' : '#', x, y - 1, 2, edge === '#' ? 4 : 3);
    }
  });
}

export function ridges(sketch: Sketch): void {
  const curve = [...pick(sketch, CURVES)].map(Number);
  const crests = pick(sketch, ['#,#', '###', '#~#', '#+#']);
  const gaps = pick(sketch, [
    [2, 8, 3],
    [8, 2, 7],
    [5, 0, 5],
  ]);
  gaps.forEach((gap, index) => {
    curve.forEach((stray, x) => {
      const cell = x >= gap && x < gap + 3 ? ':' : x === 12 && index !== 1 ? '+' : crests[index]!;
      fill(sketch, cell, x, TOP + 6 * index + stray, 1, index === 2 ? 2 : 3);
    });
  });
}

export function gardens(sketch: Sketch): void {
  const narrow = MEDIUM.filter((motif) => widthOf(motif) === 4);
  const kinds = [pick(sketch, narrow), pick(sketch, narrow)];
  const columns = [
    [5, 11],
    [2, 8],
  ];
  if (oneIn(sketch, 2)) columns.reverse();
  range(0, 2).forEach((index) => {
    for (const x of columns[index & 1]!) stamp(sketch, kinds[index & 1]!, x, 3 + 6 * index);
  });
}
