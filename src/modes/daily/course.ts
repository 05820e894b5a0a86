// The battles of the days before edition 4. A released day never changes: see docs/developing/runs.md.
import type { Edition } from '../../game/editions.ts';
import type { BossKind, EnemyKind } from '../../game/kinds.ts';
import { dealThemes } from '../../levels/generator/generate.ts';
import { pick, shuffled } from '../../game/random.ts';
import type { Briefing } from '../runs/briefing.ts';
import { DAILY_BATTLES } from '../runs/route.ts';
import { streamFor } from '../runs/streams.ts';
import { courseIn, type Course, type CourseChanges } from '../runs/course.ts';
import { twistOn, TWISTS } from './twists.ts';

interface DailyCourse extends Course<Pick<Briefing, 'count' | 'pace' | 'troops'> & { atOnce: number }> {
  specialists: readonly EnemyKind[];
  /** By the scenery of the last battle. */
  bosses: readonly BossKind[];
  figures: Briefing['figures'];
}

const FIRST: DailyCourse = {
  battles: {
    1: { count: 14, atOnce: 4, pace: 12, troops: ['basic', 'basic', 'fast'] },
    2: { count: 20, atOnce: 5, pace: 16, troops: ['basic', 'basic', 'fast', 'power'] },
    3: { count: 27, atOnce: 6, pace: 20, troops: ['basic', 'basic', 'fast', 'power', 'armour'] },
    4: { count: 34, atOnce: 7, pace: 24, troops: ['basic', 'fast', 'power', 'armour'] },
    5: { count: 10, atOnce: 2, pace: 24, troops: ['basic', 'fast'] },
  },
  specialists: ['sapper', 'shield', 'hover', 'miner', 'mortar', 'sniper'],
  bosses: ['harvester', 'gunboat', 'burrower', 'icebreaker'],
  figures: { comboTicks: 180, baseHits: 3, bossHits: 100 },
};

const CHANGES: CourseChanges<DailyCourse> = {};

export const seedOn = (day: number) => streamFor(day, 'course', 0).random;

/** The day goes once through the five sceneries, and ends in its boss's. */
export function dailyBriefing(edition: Edition, day: number, battle: number): Briefing {
  const { battles, specialists, bosses, figures } = courseIn(edition, FIRST, CHANGES);
  const seed = seedOn(day);
  const last = pick(streamFor(seed, 'course'), [...bosses.keys()]);
  const sceneries = Object.keys(battles).map((_, place) => (last + place + 1) % DAILY_BATTLES);
  const stream = streamFor(seed, 'course', battle);
  const { atOnce, ...troops } = battles[battle]!;
  const isBoss = battle === DAILY_BATTLES;
  const usual: Briefing = {
    ...troops,
    scenery: sceneries[battle - 1]!,
    theme: dealThemes(seed, sceneries)[battle - 1]!,
    barrels: isBoss ? 0 : pick(stream, [0, 1, 2]),
    goal: isBoss ? bosses[last] : undefined,
    specialists: isBoss ? [] : shuffled(stream, specialists).slice(0, Math.min(battle - 1, 2)),
    overrides: { atOnce },
    figures: { ...figures, fewestOnField: atOnce },
  };
  const twisted = TWISTS[twistOn(day)].change(usual, battle);
  return {
    ...usual,
    ...twisted,
    overrides: { ...usual.overrides, ...twisted.overrides },
    figures: { ...usual.figures, ...twisted.figures },
  };
}
