// An Expedition's branching map, an act at a time.
import { pick, shuffled, type RandomStream } from '../../game/random.ts';
import { catalogueOf } from '../../game/upgrades/catalogue.ts';
import { streamFor } from '../runs/streams.ts';
import { isBattle, type Reward, type Stop, type StopContent } from '../runs/route.ts';
import type { Run } from '../runs/run.ts';
import { CURSE_NAMES } from './changes.ts';
import { EVENT_NAMES } from './events.ts';
import { actOf, BATTLES_AN_ACT, rulesOf } from './rules.ts';

type Kind = Stop['kind'];
type Mapped = Pick<Run, 'edition' | 'seed' | 'rank' | 'twists' | 'pool' | 'route' | 'length'>;

const LANES = 3;
const MIDDLE = 1;

/** The kinds of stop in each step of an act. Every way through it has five battles, so no way makes a run short. */
const STEPS: readonly (readonly Kind[])[] = [
  ['battle', 'battle', 'battle'],
  ['battle', 'battle', 'battle'],
  ['event', 'event', 'shop'],
  ['battle', 'battle', 'elite'],
  ['event', 'event', 'repair'],
  ['battle', 'battle', 'battle'],
  ['event', 'repair', 'shop'],
  ['boss'],
];
/** The most events in an act. */
const EVENTS_AN_ACT = STEPS.flat().filter((kind) => kind === 'event').length;

function kindsIn(run: Mapped, act: number, stream: RandomStream): Kind[][] {
  const { closedShops, cursedActs } = rulesOf(run);
  const steps = STEPS.map((kinds) => shuffled(stream, kinds));
  for (const kinds of shuffled(
    stream,
    steps.filter((each) => each.includes('shop')),
  ).slice(0, closedShops))
    kinds[kinds.indexOf('shop')] = 'closedShop';
  if (act === 0) return [['battle'], ...steps.slice(1)];
  const isCursed = act <= cursedActs || act * BATTLES_AN_ACT >= run.length;
  return isCursed ? [['curse', 'curse', 'curse'], ...steps] : steps;
}

/** The rewards of one step's battles differ, and two of them are of a tag. */
function rewardsIn(run: Mapped, stream: RandomStream): Reward[] {
  const { upgrades } = catalogueOf(run);
  const tags = [
    ...new Set(run.pool.flatMap((card) => (upgrades[card]?.rarity === 'relic' ? [] : (upgrades[card]?.tags ?? [])))),
  ];
  const other = pick<Reward>(stream, ['level', 'level', 'bounty', 'bounty', 'rare']);
  return shuffled(stream, [other, ...shuffled(stream, tags.sort()).slice(0, LANES - 1)]);
}

/** A side lane leads on and to the middle. The middle leads on, and to one side or both. */
function lanesFrom(lane: number, stream: RandomStream): number[] {
  if (lane !== MIDDLE) return [lane, MIDDLE].sort();
  return pick(stream, [
    [0, 1],
    [1, 2],
    [0, 1, 2],
  ]);
}

/** The route with one more act at its end. */
export function withAct(run: Mapped): Stop[] {
  const route = [...run.route];
  let battle = (route.at(-1)?.battle ?? 0) + 1;
  const act = actOf(battle);
  const stream = streamFor(run.seed, 'route', act);
  // One shuffle for the whole run, so that three acts never meet an event twice.
  const events = shuffled(streamFor(run.seed, 'event'), EVENT_NAMES);
  const curses = shuffled(streamFor(run.seed, 'route'), CURSE_NAMES);
  let met = act * EVENTS_AN_ACT;

  for (const kinds of kindsIn(run, act, stream)) {
    const step = (route.at(-1)?.step ?? -1) + 1;
    const first = route.length;
    const rewards = rewardsIn(run, stream);
    const contentOf = (kind: Kind, lane: number): StopContent => {
      if (kind === 'battle') return { kind, reward: step === 0 ? 'any' : (rewards[lane] ?? 'any') };
      if (kind === 'elite' || kind === 'boss') return { kind, reward: 'relic' };
      if (kind === 'event') return { kind, event: events[met++ % events.length]! };
      return kind === 'curse' ? { kind, curse: curses[(act * LANES + lane) % curses.length]! } : { kind };
    };
    const before = [...route.keys()].filter((place) => route[place]!.step === step - 1);
    for (const place of before) {
      const stop = route[place]!;
      const opensAll = before.length === 1 || kinds.length === 1 || stop.kind === 'curse';
      const lanes = opensAll ? [...kinds.keys()] : lanesFrom(stop.lane!, stream);
      route[place] = { ...stop, doors: lanes.map((lane) => first + lane) };
    }
    route.push(
      ...kinds.map((kind, lane) => ({
        ...contentOf(kind, lane),
        battle,
        step,
        lane: kinds.length === 1 ? MIDDLE : lane,
        doors: [],
      })),
    );
    if (isBattle(route.at(-1)!)) battle++;
  }
  return route;
}

/** An act's stops by their place in the route, step by step. */
export function stepsOf({ route }: Pick<Run, 'route'>, act: number): number[][] {
  const places = [...route.keys()].filter((place) => actOf(route[place]!.battle) === act);
  const steps = [...new Set(places.map((place) => route[place]!.step))];
  return steps.map((step) => places.filter((place) => route[place]!.step === step));
}
