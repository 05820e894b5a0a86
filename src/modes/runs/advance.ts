import type { State } from '../../game/state.ts';
import type { UpgradeName } from '../../game/upgrades/catalogue.ts';
import { canReroll, cardsFor } from './cards.ts';
import type { BattleResult } from './results.ts';
import { withBattles } from './route.ts';
import { hasEnded, isInBattle, openDoors, stopOf, type Member, type Run } from './run.ts';

/** Who chooses, and the turn that they saw. Each seat has its own, so two people may choose at once. */
interface Turn {
  seat: number;
  turn: number;
}

type Choice = Turn & ({ type: 'take'; card: UpgradeName } | { type: 'reroll' } | { type: 'pass' });

export type RunAction = Choice | { type: 'fought'; decided: State } | { type: 'enter'; stop: number };

export const turnOf = ({ members }: Run, seat: number): Turn => ({ seat, turn: members[seat]!.turn });

/**
 * The run after an action. One that is not allowed, stale or repeated returns the very same run.
 * Once everyone has chosen, a lone door is entered without asking.
 */
export function advance<Data extends Run>(run: Data, action: RunAction): Data {
  const after = apply(run, action);
  const doors = openDoors(after);
  return after !== run && doors.length === 1 ? enter(after, doors[0]!) : after;
}

export const afterBattle = <Data extends Run>(run: Data, decided: State) => advance(run, { type: 'fought', decided });

function apply<Data extends Run>(run: Data, action: RunAction): Data {
  if (action.type === 'fought') return fought(run, action.decided);
  return action.type === 'enter' ? enter(run, action.stop) : choose(run, action);
}

const enter = <Data extends Run>(run: Data, stop: number): Data =>
  openDoors(run).includes(stop) ? { ...run, path: [...run.path, stop] } : run;

/** A fallen partner returns with one life, and destroying a boss earns everyone a reroll. */
function fought<Data extends Run>(run: Data, { setup, outcome, seats }: State): Data {
  if (!outcome || !isInBattle(run) || setup.run?.battle !== stopOf(run).battle) return run;
  const people = seats.filter((_, seat) => !setup.seats[seat]!.wingman);
  const result: BattleResult = {
    won: outcome.result === 'won',
    ticks: outcome.tick,
    deaths: people.reduce((sum, { deaths }) => sum + deaths, 0),
    score: people.reduce((sum, { score }) => sum + score, 0),
  };
  const members = seats.map(({ lives, stars, score }, seat): Member => {
    const member = run.members[seat]!;
    return {
      ...member,
      rerolls: member.rerolls + (outcome.cause === 'boss' ? 1 : 0),
      seat: { ...member.seat, ...setup.seats[seat], lives: Math.max(lives, 1), stars, score },
    };
  });
  const after = { ...run, members, results: [...run.results, result] };
  if (hasEnded(after)) return after;
  const route = stopOf(run).doors.length > 0 ? run.route : withBattles(run.route, run.length);
  return [...members.keys()].reduce(deal, { ...after, route });
}

function choose<Data extends Run>(run: Data, choice: Choice): Data {
  const { seat, turn } = choice;
  const member = run.members[seat];
  if (member?.turn !== turn || member.offer.length === 0) return run;
  const chosen = (changes: Partial<Member>) => withMember(run, seat, { ...changes, turn: turn + 1 });
  switch (choice.type) {
    case 'take': {
      const upgrades = [...member.seat.upgrades, choice.card];
      return member.offer.includes(choice.card) ? chosen({ offer: [], seat: { ...member.seat, upgrades } }) : run;
    }
    case 'reroll':
      return canReroll(run, seat) ? deal(chosen({ rerolls: member.rerolls - 1 }), seat) : run;
    case 'pass':
      return chosen({ offer: [] });
  }
}

/** A wingman takes its first card at once. */
function deal<Data extends Run>(run: Data, seat: number): Data {
  const offer = cardsFor(run, seat);
  const dealt = withMember(run, seat, { offer });
  const card = run.members[seat]!.seat.wingman && offer[0];
  return card ? choose(dealt, { type: 'take', card, ...turnOf(dealt, seat) }) : dealt;
}

const withMember = <Data extends Run>(run: Data, seat: number, changes: Partial<Member>): Data => ({
  ...run,
  members: run.members.map((member, number) => (number === seat ? { ...member, ...changes } : member)),
});
