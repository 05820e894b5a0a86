import { expect, test } from 'vitest';
import { PAINTS } from '../../src/play/garage/unlocks.ts';
import { LIVERIES, painted } from '../../src/render/art/tanks/paints.ts';
import { sceneryOf, SEAT_COLOURS } from '../../src/render/palette.ts';

const channels = (colour: string) => colour.match(/\w\w/g)!.map((digits) => parseInt(digits, 16));
const gap = (one: string, other: string) =>
  Math.hypot(...channels(one).map((channel, index) => channel - channels(other)[index]!));

test('every paint is drawn, in a colour well clear of every brick', () => {
  expect(Object.keys(LIVERIES)).toEqual(PAINTS.slice(1));
  for (const [name, { colour }] of Object.entries(LIVERIES)) {
    for (let chapter = 0; chapter < 5; chapter++)
      expect(gap(colour, sceneryOf(chapter).brick), name).toBeGreaterThan(90);
  }
});

test('a paint leaves a colour that tells who is who', () => {
  const look = { kind: 'player', paint: 'blossom', colour: SEAT_COLOURS[0] } as const;
  expect(painted(look).colour).toBe(LIVERIES.blossom!.colour);
  expect(painted({ ...look, amongRivals: true }).colour).toBe(SEAT_COLOURS[0]);
  expect(painted({ ...look, colour: SEAT_COLOURS[1] }).colour).toBe(SEAT_COLOURS[1]);
});
