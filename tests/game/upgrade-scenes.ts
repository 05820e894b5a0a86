// The means to try a build in a drawn scene, under the rules of a run.
import { DOWN } from '../../src/game/geometry.ts';
import { isEnemy } from '../../src/game/queries.ts';
import { dropScrap } from '../../src/game/scrap.ts';
import type { DamageCause, State, Tank } from '../../src/game/state.ts';
import { CELL } from '../../src/game/units.ts';
import type { UpgradeName } from '../../src/game/upgrades/catalogue.ts';
import { aim, enemy, hold, play, player, press, scene, wait } from './scene.ts';

export type Act = (state: State) => unknown;

/** One enemy never comes, so that the battle goes on. */
function armed(upgrades: UpgradeName[], drawing: string): State {
  const state = scene(drawing, {
    seats: [{ upgrades }],
    overrides: { atOnce: 8 },
    reserves: [{ kind: 'basic', count: 1 }],
  });
  Object.assign(state.rules, { dashRecharge: 150, scrapTicks: 360 });
  state.nextArrival = 1_000_000;
  return state;
}

/** Does each thing in turn to a build in this scene, and returns what the last one gives. */
export const trial =
  (drawing: string, ...acts: Act[]) =>
  (held: UpgradeName[]) => {
    const state = armed(held, drawing);
    return acts.map((act) => act(state)).at(-1);
  };

export const waits = (ticks: number) => (state: State) => play(state, wait(ticks));
export const holds = (keys: string, ticks: number) => (state: State) => play(state, hold(keys, ticks));
export const fires = (state: State) => play(state, press('fire'), wait(100));
export const dashes = (state: State) => play(state, press('dash'), wait(14));
export const times = (count: number, act: Act) => (state: State) => Array.from({ length: count }, () => act(state));

/** The first enemy fires down. */
export function isShotAt(state: State) {
  aim(enemy(state), DOWN);
  return play(state, wait(70));
}

export function takesScrap(state: State): void {
  dropScrap(state, { x: player(state).x + CELL, y: player(state).y + CELL }, 1);
  play(state, wait(1));
}

export const enemiesGet = (change: Partial<Tank>) => (state: State) =>
  state.tanks.filter(isEnemy).forEach((tank) => Object.assign(tank, change));
export const firstIsCold = (state: State) => (enemy(state).chill = 600);
export const firstBurns = (state: State) =>
  (enemy(state).fire = { seat: 0, attacker: 'player', cause: 'other', until: state.tick + 1 });
export const hasScrap = (value: number) => (state: State) => (state.seats[0]!.scrap = value);

const howMany = (isSo: (tank: Tank) => unknown) => (state: State) => state.tanks.filter(isEnemy).filter(isSo).length;

export const kills = ({ seats }: State) => seats[0]!.kills;
export const deaths = ({ seats }: State) => seats[0]!.deaths;
export const scrap = ({ seats }: State) => seats[0]!.scrap;
export const dealtBy = (cause: DamageCause) => (state: State) => state.seats[0]!.damage[cause] ?? 0;
export const hitsLeft = ({ tanks }: State) => tanks.filter(isEnemy).map((tank) => tank.hitsLeft);
export const columns = ({ tanks }: State) => tanks.map(({ x }) => x / CELL);
export const shots = ({ bullets }: State) => bullets.length;
export const own = (key: keyof Tank) => (state: State) => player(state)[key];
export const has = (key: keyof Tank) => (state: State) => !!player(state)[key];
export const frozen = howMany(({ stun }) => stun);
export const chilled = howMany(({ chill }) => chill);
export const burning = howMany(({ fire }) => fire);
export const both = (one: Act, other: Act) => (state: State) => [one(state), other(state)];
