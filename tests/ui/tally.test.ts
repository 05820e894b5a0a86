import { expect, test } from 'vitest';
import { botInput, createBot } from '../../src/bot/bot.ts';
import { createBattle } from '../../src/game/battle.ts';
import { enemiesOnField, tankOf } from '../../src/game/queries.ts';
import { step } from '../../src/game/step.ts';
import { stagePlan } from '../../src/modes/campaign.ts';
import { Builds } from '../../src/ui/modes/runs/summary.tsx';
import { Tally } from '../../src/ui/result/tally.tsx';
import messages from '../../src/text/en.json?messages';
import { options } from '../modes/support.ts';

const childrenOf = (node) => [node.props.children].flat(Infinity).filter((child) => child || child === 0);
const textOf = (node): string => (typeof node === 'object' ? childrenOf(node).map(textOf).join('') : `${node}`);
const sum = (figures: string[]) => figures.reduce((total, figure) => total + Number(figure.replace(/\D/g, '')), 0);

test('the rows add up to every enemy and to the score, when a grenade took some', async () => {
  const state = createBattle((await stagePlan(1, options({ difficulty: 'easy' }))).setup);
  const bot = createBot(0, 'veteran', 1);
  while (!state.outcome) {
    const tank = tankOf(state, 0);
    if (tank && enemiesOnField(state) > 1 && state.seats[0].grenadeKills === 0)
      state.pickUp = { kind: 'grenade', x: tank.x, y: tank.y };
    step(state, [botInput(bot, state)]);
  }

  const table = Tally({ app: { text: messages }, state });
  const [body, foot] = childrenOf(table).map((part) => childrenOf(part).map((row) => childrenOf(row).map(textOf)));
  const [kills, ...extras] = foot;
  const score = extras.pop();
  expect(body.map(([name]) => name)).toContain('Grenade');
  const all = state.rules.enemies.length;
  expect([sum(body.map((row) => row[1])), sum([kills[1]])]).toEqual([all, all - state.unclaimedKills]);
  expect([sum([...body, ...extras].map((row) => row.at(-1))), sum([score[1]])]).toEqual(
    Array(2).fill(state.seats[0].score),
  );
});

test('enemies that fell to nobody are no kills of the player’s', async () => {
  const battle = createBattle((await stagePlan(1, options())).setup);
  const state = { ...battle, unclaimedKills: 3, outcome: { result: 'won', winners: [] } };
  const table = Tally({ app: { text: messages }, state });
  const [kills] = childrenOf(childrenOf(table).at(-1));
  expect(childrenOf(kills).map(textOf)).toEqual(['Kills', '0']);
});

test('a run’s builds are headed by the names that their tanks have', () => {
  const seats = [{ name: 'Ada' }, { name: '' }, { name: '', wingman: true }];
  const builds = childrenOf(Builds({ app: { text: messages }, seats }));
  expect(builds.map((build) => textOf(childrenOf(build)[0]))).toEqual(['Ada', 'Player 2', 'Wingman']);
});
