// The themes that are built: walls, streets and figures.
import { oneIn } from '../../game/random.ts';
import { EMBLEMS, LARGE, MEDIUM, SQUARE } from './motifs.ts';
import {
  between,
  drawAroundCentre,
  fill,
  pick,
  range,
  shuffled,
  stamp,
  stampCentre,
  widthOf,
  type Sketch,
} from './sketch.ts';

export function fort(sketch: Sketch): void {
  const [wide, tall] = [between(sketch, 7, 9), between(sketch, 6, 7)];
  const isMoated = oneIn(sketch, 3);
  const [sideDoor, endDoor] = pick(sketch, [':#', '#:', '::']);
  const tower = pick(sketch, '@#');
  const yard = pick(sketch, '::,');
  drawAroundCentre(sketch, (across, down) => {
    const [x, y] = [wide - across, tall - down];
    if (Math.abs(x) < 2 && Math.abs(y) < 2) return x === 0 && y === 0 ? '@' : tower;
    if (x < 0 || y < 0) return undefined;
    if (x > 1 && y > 1) return yard;
    if (down < 1) return sideDoor;
    if (across < 2) return endDoor;
    return down < 2 || across < 3 ? '@' : isMoated ? '~' : '#';
  });
  stampCentre(sketch, pick(sketch, tall > 6 ? LARGE : SQUARE));
}

/** Each post of a lattice grows one wall, never towards a post that it is already joined to, so no room is shut. */
export function maze(sketch: Sketch): void {
  sketch.symmetry = pick(sketch, ['mirror', 'halfTurn'] as const);
  const [wall, post] = pick(sketch, ['#*', '##', '*#', '#@', '~#']);
  const hedge = pick(sketch, '#,');
  const posts = range(2, 10, 4).flatMap((x) => range(2, 18, 4).map((y) => ({ x, y })));
  const drawn = new Set<string>();
  for (const { x, y } of shuffled(sketch, posts)) {
    const sides = [
      [x - 2, y],
      [x + 2, y],
      [x, y - 2],
      [x, y + 2],
    ] as const;
    const side = shuffled(sketch, sides).find((free) => free[1] > 2 && free[1] < 20 && !drawn.has(`${free}`));
    fill(sketch, post!, x, y, 2, 2);
    if (!side) continue;
    drawn.add(`${side}`);
    fill(sketch, oneIn(sketch, 4) ? hedge : wall!, side[0], side[1], 2, 2);
  }
}

export function town(sketch: Sketch): void {
  const housesOf = (width: number) => MEDIUM.filter((motif) => widthOf(motif) === width && motif[1]!.includes('#'));
  const [narrow, broad] = [pick(sketch, housesOf(4)), pick(sketch, housesOf(6))];
  const hasAvenue = oneIn(sketch, 2);
  for (const y of [3, 15]) {
    stamp(sketch, narrow, hasAvenue ? 0 : 3, y);
    stamp(sketch, broad, hasAvenue ? 6 : 10, y);
  }
  stamp(sketch, pick(sketch, housesOf(6)), 2, 9);
  fill(sketch, pick(sketch, ',~'), 10, 9, 3, 4);
  fill(sketch, '*', 12, 10, 1, 2);
}

export function rings(sketch: Sketch): void {
  const isDiamond = oneIn(sketch, 2);
  const bands = pick(
    sketch,
    isDiamond
      ? ['**##::::###,,', '*,,,###::::###', '*###,,,,~~~,', '**,,::::###']
      : ['*#:::##:::##', '*##::,,##', '*,,##:::~~,', '*##:::##,,'],
  );
  const spokes = pick(sketch, ['across', 'both', 'down']);
  drawAroundCentre(sketch, (across, down) => {
    const distance = isDiamond ? across + down : Math.max(across, down) + (Math.min(across, down) >> 1);
    const isSpoke = (spokes !== 'down' && down < 1) || (spokes !== 'across' && across < 1);
    return isSpoke && distance > 3 && distance < bands.length ? ':' : bands[distance];
  });
}

export function pinwheel(sketch: Sketch): void {
  sketch.symmetry = 'halfTurn';
  const [arm, tip] = pick(sketch, ['#*', '#~', '~#', '##']);
  const [offset, hook] = [between(sketch, 0, 1), between(sketch, 4, 6)];
  const isClockwise = oneIn(sketch, 2);
  /** Draws a rectangle, measured from the middle, and the same a quarter turn on. The symmetry adds the other two. */
  const blade = (cell: string, x: number, y: number, width: number, height: number) => {
    const place = (left: number, top: number, wide: number, tall: number) =>
      fill(sketch, cell, 13 + (isClockwise ? left : -left - wide), 11 + top, wide, tall);
    place(x, y, width, height);
    place(-y - height, x, height, width);
  };
  blade(',', offset + 1, -6, hook - 1, 2);
  blade(arm!, offset - 1, -8, 2, 5);
  blade(arm!, offset + 1, -8, hook, 2);
  blade(tip!, offset + hook - 1, -8, 2, 2);
  stampCentre(sketch, ['**', '**']);
}

export function emblem(sketch: Sketch): void {
  const half = pick(sketch, EMBLEMS);
  stamp(sketch, half, 13 - widthOf(half), between(sketch, 3, 4));
}

/** A floor for a boss, 4 cells wide: its solid blocks stand at least 5 cells from each other and from the edge. */
export function bossFloor(sketch: Sketch, hasRiver: boolean): void {
  const top = hasRiver ? 12 : between(sketch, 6, 8);
  const x = between(sketch, 5, 7);
  if (hasRiver) {
    fill(sketch, '~', 0, 4, 13, 4);
    fill(sketch, ',', 0, 3, between(sketch, 3, 6), 1);
    fill(sketch, ',', between(sketch, 8, 10), 2, 4, 2);
  } else {
    const [radius, cover] = [between(sketch, 3, 5), pick(sketch, ',#')];
    drawAroundCentre(sketch, (across, down) =>
      across + down === radius || across + down === radius - 1 ? cover : undefined,
    );
    stamp(sketch, [',..', ',,.', ',,,', ',,,', ',,.', ',..'], 0, between(sketch, 7, 10));
  }
  const bunker = pick(sketch, [
    ['.@@.', '.@@.'],
    ['#@@#', '#@@#'],
    ['.@@.', ',@@,', ',##,'],
  ]);
  for (const y of hasRiver ? [top] : [top - 1, top + 6]) stamp(sketch, bunker, x - 1, y);
  stamp(
    sketch,
    pick(sketch, [
      ['##@', '##@'],
      ['..@', ',,@'],
    ]),
    10,
    18,
  );
  if (hasRiver) fill(sketch, '#', between(sketch, 2, 3), 17, 4, 2);
}
