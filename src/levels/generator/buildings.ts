// The themes that are built: walls, streets and figures.
import { between, oneIn, pick, shuffled } from '../../game/random.ts';
import { EMBLEMS } from './emblems.ts';
import { LARGE, MEDIUM, SQUARE } from './motifs.ts';
import { drawAroundCentre, fill, range, SIDE, stamp, stampCentre, widthOf, type Sketch } from './sketch.ts';

export function fort(sketch: Sketch): void {
  const [wide, tall] = [between(sketch, 7, 9), between(sketch, 6, 7)];
  const isMoated = oneIn(sketch, 3);
  const [sideDoor, endDoor] = pick(sketch, [':#', '#:', '::']);
  const tower = pick(sketch, '@#');
  const hasHedge = oneIn(sketch, 2);
  drawAroundCentre(sketch, (across, down) => {
    const [x, y] = [wide - across, tall - down];
    if (Math.abs(x) < 2 && Math.abs(y) < 2) return x === 0 && y === 0 ? '@' : tower;
    if (x < 0 || y < 0) return undefined;
    if (x > 1 && y > 1) return hasHedge && x + y < 7 ? ',' : ':';
    if (down < 1) return sideDoor;
    if (across < 2) return endDoor;
    return down < 2 || across < 3 ? '@' : isMoated ? '~' : '#';
  });
  stampCentre(sketch, pick(sketch, tall > 6 ? LARGE : SQUARE));
}

/** Walls join the posts of a lattice, but never in a ring, so no room is shut. Brick doors make short cuts. */
export function maze(sketch: Sketch): void {
  const [wall, door] = pick(sketch, ['@#', '@#', '#,', '~#']);
  const posts = range(2, 10, 4).flatMap((x) => range(2, 18, 4).map((y) => ({ x, y, group: x * SIDE + y, walls: 0 })));
  const links = posts.flatMap((from) =>
    posts
      .filter((to) => to.x - from.x + to.y - from.y === 4 && to.x >= from.x && to.y >= from.y)
      .map((to) => ({ from, to })),
  );
  for (const { x, y } of posts) fill(sketch, wall!, x, y, 2, 2);
  for (const { from, to } of shuffled(sketch, links)) {
    const joined = posts.filter(({ group }) => group === from.group || group === to.group);
    if (from.group === to.group || joined.length > 5 || from.walls > 1 || to.walls > 1) continue;
    for (const post of joined) post.group = joined[0]!.group;
    from.walls++;
    to.walls++;
    fill(sketch, oneIn(sketch, 4) ? door! : wall!, (from.x + to.x) >> 1, (from.y + to.y) >> 1, 2, 2);
  }
  fill(sketch, '@', 10, pick(sketch, [6, 10, 14]), 3, 2);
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
  fill(sketch, '+', 12, 10, 1, 2);
}

export function rings(sketch: Sketch): void {
  const isDiamond = oneIn(sketch, 2);
  const bands = pick(
    sketch,
    isDiamond
      ? ['@@##::::###,,', '+,,,###::::###', '+###,,,,~~~,', '@@,,::::###']
      : ['+#:::##:::##', '+##::,,##', '+,,##:::~~,', '+##:::##,,'],
  );
  const spokes = pick(sketch, ['across', 'both', 'down']);
  drawAroundCentre(sketch, (across, down) => {
    const distance = isDiamond ? across + down : Math.max(across, down) + (Math.min(across, down) >> 1);
    const isSpoke = (spokes !== 'down' && down < 1) || (spokes !== 'across' && across < 1);
    return isSpoke && distance > 3 && distance < bands.length ? ':' : bands[distance];
  });
}

export function star(sketch: Sketch): void {
  const [ray, tip, heart] = pick(sketch, ['#@,', '#,#', '#~,', '~#,', '##~']);
  const [reach, core] = [between(sketch, 6, 7), between(sketch, 4, 6)];
  const hasSideRays = oneIn(sketch, 2);
  drawAroundCentre(sketch, (across, down) => {
    const [far, near] = [Math.max(across, down), Math.min(across, down)];
    if (far === 0) return '@';
    if (across + down < core) return heart;
    if (far <= reach && near >= reach - 1) return tip;
    if (far <= reach && far - near < 2) return ray;
    if (hasSideRays && across > 6 && across < 11 && down <= Math.min(across - 7, 10 - across)) return tip;
    return undefined;
  });
}

export function emblem(sketch: Sketch, chapter: number): void {
  const picture = pick(sketch, EMBLEMS[chapter]!);
  const isHalf = widthOf(picture) < 13;
  if (isHalf) return stamp(sketch, picture, 13 - widthOf(picture), between(sketch, 3, 4));
  sketch.symmetry = 'none';
  stampCentre(sketch, oneIn(sketch, 2) ? picture : picture.map((line) => [...line].reverse().join('')));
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
