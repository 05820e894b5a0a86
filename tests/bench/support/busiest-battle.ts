import { LATEST_EDITION } from '../../../src/game/editions.ts';
import type { Setup } from '../../../src/game/setup.ts';
import { TICKS_PER_SECOND as SECOND } from '../../../src/game/units.ts';
import { levelFor, type Briefing } from '../../../src/modes/runs/briefing.ts';
import { BUSIEST } from '../../game/builds.ts';

const BATTLE = 14;

/** A late battle of a run. Its figures are spelled out, so that tuning the Expedition moves no benchmark. */
const BRIEFING: Briefing = {
  shape: 'tall',
  scenery: 4,
  theme: 'terraces',
  barrels: 2,
  waves: { size: 12, gap: SECOND, hunters: 100, raiders: 0 },
  objective: 'captive',
  elites: { traits: ['spiked'], every: 24, pack: 1 },
  count: 120,
  troops: ['basic', 'basic', 'basic', 'fast', 'power', 'armour'],
  specialists: ['mortar', 'shield'],
  specialistEvery: 8,
  pace: 1,
  overrides: { enemySpeed: 125, bulletSpeed: 150 },
  figures: {
    baseHits: 9,
    comboTicks: 3 * SECOND,
    dashRecharge: 2.5 * SECOND,
    drops: ['star'],
    extraEnemyHits: 2,
    extraPlayerHits: 9,
    fireOddsByPace: [6],
    scrapTicks: 6 * SECOND,
    spotterTicks: 3 * SECOND,
  },
};

/** Waves that keep some 30 enemies on the field, against the build that puts most on the screen. */
export function busiestBattle(seed = 1): Setup {
  const { scenery, figures, waves, objective } = BRIEFING;
  return {
    edition: LATEST_EDITION,
    level: levelFor(BRIEFING, seed, BATTLE),
    seed,
    overrides: {},
    difficulty: 'normal',
    stage: 0,
    run: { battle: BATTLE, scenery, figures, waves, objective },
    seats: [{ hull: 'player', lives: 9, stars: 0, score: 0, wingman: false, upgrades: BUSIEST, name: '', colour: 0 }],
  };
}
