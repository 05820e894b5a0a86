import type { ExpeditionHull } from '../../game/kinds.ts';
import type { UpgradeName } from '../../game/upgrades/catalogue.ts';
import type { Measure } from './measures.ts';
import type { Reward } from './unlocks.ts';

/** It is done once its measure has reached its goal. */
export interface Feat {
  reward: Reward;
  measure: Measure;
  goal: number;
}

const tank = (name: ExpeditionHull, measure: Measure, goal: number): Feat => ({
  reward: { kind: 'hull', name },
  measure,
  goal,
});
const card = (name: UpgradeName, measure: Measure, goal: number): Feat => ({
  reward: { kind: 'upgrade', name },
  measure,
  goal,
});

/** Roughly in the order in which they are met. Raising a released goal would lock its reward again. */
export const FEATS: readonly Feat[] = [
  tank('hare', 'dashHits', 5),
  card('seeker', 'sets', 1),
  card('saws', 'battles', 10),
  tank('tortoise', 'cleanBoss', 1),
  card('howitzer', 'maxed', 4),
  card('lure', 'baseWins', 10),
  tank('skimmer', 'frostWins', 10),
  tank('lancer', 'tanksWon', 2),
  card('sandbags', 'elites', 9),
  card('shrapnel', 'upgradeHits', 300),
  card('gatling', 'kills', 150),
  card('mirror', 'ricochetWins', 20),
  card('revenge', 'lastHit', 1),
  tank('magpie', 'scrap', 600),
  tank('rhino', 'allDashHits', 500),
  tank('scorpion', 'tanksWon', 5),
  tank('hornet', 'swarmWins', 75),
  card('turncoat', 'noShots', 1),
  card('salvo', 'dashHits', 100),
  tank('beaver', 'baseWins', 25),
  tank('crab', 'ricochetWins', 55),
  tank('snail', 'rank', 7),
  card('hail', 'frostWins', 15),
  card('flint', 'fireWins', 45),
  card('tether', 'stormWins', 25),
  card('goldShell', 'scrapWins', 36),
  card('quake', 'ramWins', 70),
  card('insurance', 'lives', 8),
  card('pitStop', 'events', 14),
  card('refuel', 'upgrades', 37),
  card('prism', 'relics', 12),
  card('bankShot', 'sets', 5),
  card('vortex', 'largestSet', 5),
  card('nitro', 'allDashHits', 8000),
  card('recoil', 'ranksWon', 10),
  card('warDrum', 'relicsHeld', 7),
  card('leech', 'upgradeHits', 1800),
  card('loadedDice', 'evolutions', 4),
  card('hoard', 'scrap', 1300),
  card('mirage', 'tanksWon', 9),
  card('towRope', 'baseWins', 36),
  card('castling', 'battles', 25),
  card('doubleEdge', 'rank', 10),
];

export const featFor = ({ kind, name }: Reward) =>
  FEATS.find(({ reward }) => reward.kind === kind && reward.name === name);
