// A released day never changes, so this shares no figure with the Expedition. See docs/developing/runs.md.
import { dealThemes } from '../../levels/generator/generate.ts';
import { pick, shuffled } from '../../game/random.ts';
import { streamFor, type Briefing } from '../runs/briefing.ts';
import { twistOn, TWISTS } from './twists.ts';

const BATTLES = [
  { count: 14, atOnce: 4, pace: 12, troops: ['basic', 'basic', 'fast'] },
  { count: 20, atOnce: 5, pace: 16, troops: ['basic', 'basic', 'fast', 'power'] },
  { count: 27, atOnce: 6, pace: 20, troops: ['basic', 'basic', 'fast', 'power', 'armour'] },
  { count: 34, atOnce: 7, pace: 24, troops: ['basic', 'fast', 'power', 'armour'] },
  { count: 10, atOnce: 2, pace: 24, troops: ['basic', 'fast'] },
] as const;
export const DAILY_BATTLES = BATTLES.length;

const SPECIALISTS = ['sapper', 'shield', 'hover', 'miner', 'mortar', 'sniper'] as const;
/** By the scenery of the last battle. */
const BOSSES = ['harvester', 'gunboat', 'burrower', 'icebreaker'] as const;

export const seedOn = (day: number) => streamFor(day, 'course', 0).random;

/** The day goes once through the five sceneries, and ends in its boss's. */
export function dailyBriefing(day: number, battle: number): Briefing {
  const seed = seedOn(day);
  const last = pick(streamFor(seed, 'course'), [...BOSSES.keys()]);
  const sceneries = BATTLES.map((_, place) => (last + place + 1) % DAILY_BATTLES);
  const stream = streamFor(seed, 'course', battle);
  const { atOnce, ...troops } = BATTLES[battle - 1]!;
  const isBoss = battle === DAILY_BATTLES;
  const usual: Briefing = {
    ...troops,
    scenery: sceneries[battle - 1]!,
    theme: dealThemes(seed, sceneries)[battle - 1]!,
    barrels: isBoss ? 0 : pick(stream, [0, 1, 2]),
    goal: isBoss ? BOSSES[last] : undefined,
    specialists: isBoss ? [] : shuffled(stream, SPECIALISTS).slice(0, Math.min(battle - 1, 2)),
    overrides: { atOnce },
    figures: { comboTicks: 180, baseHits: 3, bossHits: 100, fewestOnField: atOnce },
  };
  const twisted = TWISTS[twistOn(day)].change(usual, battle);
  return {
    ...usual,
    ...twisted,
    overrides: { ...usual.overrides, ...twisted.overrides },
    figures: { ...usual.figures, ...twisted.figures },
  };
}
