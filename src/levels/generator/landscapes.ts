// The themes that are country: water, woods and rock.
import { oneIn } from '../../game/random.ts';
import { LARGE, MEDIUM, SQUARE } from './motifs.ts';
import {
  between,
  BOTTOM,
  drawAroundCentre,
  fill,
  pick,
  put,
  range,
  stamp,
  stampCentre,
  surround,
  TOP,
  widthOf,
  type Sketch,
} from './sketch.ts';

/** How far a line strays at each step from its end to the middle of the map. */
const CURVES = ['0001122333444', '4443322111000', '0012344432100', '4432100012344', '0000222244444', '2211000001122'];

export function river(sketch: Sketch): void {
  sketch.symmetry = pick(sketch, ['mirror', 'mirror', 'halfTurn'] as const);
  const isTurned = sketch.symmetry === 'halfTurn';
  const curve = [...pick(sketch, CURVES)].map(Number);
  const depth = isTurned ? 4 : between(sketch, 3, 4);
  const top = isTurned ? 9 - curve[12]! : between(sketch, 6, 8);
  const bank = pick(sketch, ',,#');
  curve.forEach((stray, x) => {
    fill(sketch, bank, x, top + stray - 1, 1, depth + 2);
    fill(sketch, '~', x, top + stray, 1, depth);
  });
  const bridge = between(sketch, 3, 6);
  const [first, last] = [curve[bridge]!, curve[bridge + 2]!];
  fill(sketch, ':', bridge, top + Math.min(first, last) - 1, 3, depth + Math.abs(first - last) + 2);
  for (const y of [top + last - 2, top + last + depth]) fill(sketch, '#', bridge + 3, y, 2, 2);
  if (oneIn(sketch, 2)) fill(sketch, '#', 12, top + curve[12]! - 1, 1, depth + 2);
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
  stamp(sketch, ['###', '##.', '#..'], 0, TOP + 1);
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
  if (oneIn(sketch, 2)) surround(sketch, '~', ',', 1);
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
  const hasRides = oneIn(sketch, 2);
  drawAroundCentre(sketch, (across, down) => {
    const distance = Math.max(across, down) + (Math.min(across, down) >> 1);
    if (distance < inner || (hasRides && (down < 1 || across < 1))) return ':';
    return across + down < outer ? '%' : undefined;
  });
  stampCentre(sketch, pick(sketch, inner > 5 ? LARGE : SQUARE));
  const [x, y] = [between(sketch, 2, 3), between(sketch, 6, 7)];
  const [near, far] = pick(sketch, ['T#', '#T', 'TT']);
  for (const row of [y, 20 - y]) fill(sketch, near!, x, row, 2, 2);
  for (const row of [3, 17]) fill(sketch, far!, 7, row, 2 + 2 * Number(far === '#'), 2);
}

export function canyon(sketch: Sketch): void {
  sketch.symmetry = pick(sketch, ['mirror', 'halfTurn'] as const);
  const half = pick(sketch, ['00123344', '44332100', '01233210', '33210012']);
  const curve = [...half, ...[...half].reverse()].map(Number);
  const [left, thickness] = [between(sketch, 2, 3), between(sketch, 4, 5)];
  const pass = pick(sketch, [4, 7, 10]);
  const core = pick(sketch, '*,~');
  curve.forEach((stray, step) => {
    if (step === pass || step === pass + 1) return fill(sketch, ':', left + stray, 3 + step, thickness, 1);
    fill(sketch, '#', left + stray - Number(thickness > 4), 3 + step, thickness, 1);
    if (step % 15 !== 0 && step !== pass - 1 && step !== pass + 2) fill(sketch, core, left + stray + 1, 3 + step, 2, 1);
  });
}

export function terraces(sketch: Sketch): void {
  const edge = pick(sketch, '~#*');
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
    fill(sketch, edge === '*' ? '#' : edge, 0, y, 13, 2);
    fill(sketch, ':', gap, y - 1, 3, 3);
    for (const x of [gap - 2, gap + 3]) {
      if (x < 13) fill(sketch, edge === '*' ? '*' : '#', x, y - 1, 2, edge === '#' ? 4 : 3);
    }
  });
}

export function ridges(sketch: Sketch): void {
  const curve = [...pick(sketch, CURVES)].map(Number);
  const crests = pick(sketch, ['#,#', '###', '#~#', ',#,']);
  const gaps = pick(sketch, [
    [2, 8, 3],
    [8, 2, 7],
    [5, 0, 5],
  ]);
  gaps.forEach((gap, index) => {
    curve.forEach((stray, x) => {
      const cell = x >= gap && x < gap + 3 ? ':' : x === 12 && index !== 1 ? '*' : crests[index]!;
      fill(sketch, cell, x, TOP + 1 + 5 * index + stray, 1, 2);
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
