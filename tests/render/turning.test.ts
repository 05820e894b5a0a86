import fc from 'fast-check';
import { expect, test } from 'vitest';
import { endOfShot } from '../../src/game/combat/line-of-fire.ts';
import { centreOf, DIRECTIONS, DOWN, DX, DY, LEFT, RIGHT, UP } from '../../src/game/geometry.ts';
import { roadOf } from '../../src/game/goals/escort.ts';
import { directionOf, makeInput } from '../../src/game/input.ts';
import { tankOf } from '../../src/game/queries.ts';
import { step } from '../../src/game/step.ts';
import { fieldDirection, fieldInput, isShownTurned, quarterTurn } from '../../src/render/turning/quarter-turn.ts';
import { shownRoad, turnEvents, turnGhost, turnState } from '../../src/render/turning/turned-battle.ts';
import { enemy, scene } from '../game/scene.ts';

const WIDE = { width: 576, height: 360 };
const BUSY = 'o.n. .#.. #*## .... ##.# ~^%. .H..';

test('only a run’s tall field is turned, and only where it then fits larger', () => {
  const own = scene('.. .. ^H').setup;
  const run = { battle: 1 };
  expect(isShownTurned({ ...own, run }, WIDE)).toBe(true);
  expect(isShownTurned({ ...own, run }, { width: 360, height: 576 })).toBe(false);
  expect(isShownTurned({ ...scene('.. ^H').setup, run }, WIDE)).toBe(false);
  expect(isShownTurned(own, WIDE)).toBe(false);
});

test('a turned battle is the one drawn a quarter turn clockwise', () => {
  const shown = turnState(scene('b#E ~.% .^. @H.'));
  const drawn = scene('@.~b H>.# ..%E');
  expect(shown.field).toEqual(drawn.field);
  expect(shown.setup.level).toEqual(drawn.setup.level);
  expect(shown.rules).toEqual(drawn.rules);
  const placesIn = ({ tanks }) => tanks.map(({ x, y }) => ({ x, y }));
  expect(placesIn(shown)).toEqual(placesIn(drawn));
  expect([tankOf(shown, 0).facing, enemy(shown).facing]).toEqual([RIGHT, LEFT]);
});

test.each(DIRECTIONS)('pressing direction %i drives and faces that way on the screen', (pressed) => {
  const state = scene('... ... .^. ... ..H');
  const before = tankOf(turnState(state), 0);
  for (let tick = 0; tick < 12; tick++) step(state, [fieldInput(makeInput(pressed))]);
  const { x, y, facing } = tankOf(turnState(state), 0);
  expect([Math.sign(x - before.x), Math.sign(y - before.y), facing]).toEqual([DX[pressed], DY[pressed], pressed]);
});

test('an input keeps all but its direction', () => {
  expect([RIGHT, DOWN, LEFT, UP].map(fieldDirection)).toEqual([UP, RIGHT, DOWN, LEFT]);
  for (let input = 0; input < 256; input++) {
    expect(fieldInput(input) >> 3).toBe(input >> 3);
    if (directionOf(input) === null) expect(fieldInput(input)).toBe(input);
  }
});

test('through any battle, shots and warnings line up on screen as on the field, and the battle is untouched', () => {
  const seen = new Set();
  const presses = fc.array(fc.constantFrom(...DIRECTIONS, null), { minLength: 25, maxLength: 25 });
  const check = fc.property(fc.nat(), presses, (seed, ways) => {
    const state = scene(BUSY, { awake: true, seed, seats: [{ lives: 9 }] });
    const { centre } = quarterTurn(state.field);
    for (let tick = 0; tick < 500; tick++) {
      const events = step(state, [makeInput(ways[Math.floor(tick / 20)], tick > 300)]);
      if (events.length === 0) continue;
      const untouched = JSON.stringify([state, events]);
      const [shown, shownEvents] = [turnState(state), turnEvents(events, state.field)];
      expect(JSON.stringify([state, events])).toBe(untouched);

      state.tanks.forEach((tank, index) => {
        const onScreen = shown.tanks[index];
        expect(endOfShot(shown, onScreen, onScreen.facing)).toEqual(centre(endOfShot(state, tank, tank.facing)));
      });
      for (const event of shownEvents) {
        const tank = shown.tanks.find(({ id }) => id === event.tankId);
        if (!tank) continue;
        seen.add(event.action ?? event.type);
        if (event.type === 'fired') expect(event.direction).toBe(tank.facing);
        if (event.action !== 'snipe') continue;
        expect(event).toMatchObject(centreOf(tank));
        expect(tank.facing % 2 ? tank.target.y : tank.target.x).toBe(tank.facing % 2 ? event.y : event.x);
      }
    }
  });
  fc.assert(check, { numRuns: 15, seed: 1 });
  expect([...seen]).toEqual(expect.arrayContaining(['fired', 'snipe']));
});

test('the road shown is the one that the lorry drives, and a ghost stands where its tank would', () => {
  const state = scene('... ... .@. ... ^.H', { level: { goal: 'escort' } });
  const shown = turnState(state);
  const road = shownRoad(shown.setup.level);
  expect(road).toHaveLength(roadOf(state.setup.level).length);
  expect(shown.tanks.find(({ kind }) => kind === 'lorry')).toMatchObject(road[0]);

  const ghost = turnGhost({ name: '', seats: [0], poseAt: (seat) => tankOf(state, seat) ?? null }, state.field);
  expect(tankOf(shown, 0)).toMatchObject(ghost.poseAt(0, 0));
  expect(ghost.poseAt(1, 0)).toBeNull();
});
