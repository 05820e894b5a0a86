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
  tank('magpie', 'scrap', 400),
  tank('rhino', 'allDashHits', 500),
  tank('scorpion', 'tanksWon', 5),
  tank('hornet', 'swarmWins', 45),
  card('turncoat', 'noShots', 1),
  card('salvo', 'dashHits', 100),
  tank('beaver', 'baseWins', 40),
  tank('crab', 'ricochetWins', 45),
  tank('snail', 'rank', 7),
  card('hail', 'frostWins', 30),
  card('flint', 'fireWins', 45),
  card('tether', 'stormWins', 110),
  card('goldShell', 'scrapWins', 85),
  card('quake', 'ramWins', 60),
  card('insurance', 'lives', 8),
  card('pitStop', 'events', 17),
  card('refuel', 'upgrades', 42),
  card('prism', 'relics', 20),
  card('bankShot', 'sets', 6),
  card('vortex', 'largestSet', 5),
  card('nitro', 'allDashHits', 3500),
  card('recoil', 'ranksWon', 15),
  card('warDrum', 'relicsHeld', 8),
  card('leech', 'upgradeHits', 800),
  card('loadedDice', 'evolutions', 4),
  card('hoard', 'scrap', 900),
  card('mirage', 'tanksWon', 12),
  card('towRope', 'baseWins', 150),
  card('castling', 'battles', 25),
  card('doubleEdge', 'rank', 10),
];

export const featFor = ({ kind, name }: Reward) =>
  FEATS.find(({ reward }) => reward.kind === kind && reward.name === name);
