import { createBattle } from '../../src/game/battle.ts';
import { bossOf } from '../../src/game/bosses/bosses.ts';
import { step } from '../../src/game/step.ts';
import { catalogueOf } from '../../src/game/upgrades/catalogue.ts';
import { combinationsOf } from '../../src/game/upgrades/combinations.ts';
import { twistOfDay } from '../../src/modes/daily/daily.ts';
import { partnerIn } from '../../src/modes/defence.ts';
import type { Replay } from '../../src/replay/replay.ts';
import { tracksOf } from '../../src/replay/tracks.ts';

/** What a replay puts to use as it is rerun, such as `kind sapper`, `phase king-3` or `won escort`. */
export function featuresOf(replay: Replay): Set<string> {
  const { difficulty, level, run, seats } = replay.setup;
  const state = createBattle(replay.setup);
  const features = new Set([`difficulty ${difficulty}`]);
  if (!state.rules.freeForAll) features.add(`partner ${partnerIn(replay.setup)}`);
  for (const { hull } of seats) features.add(`hull ${hull}`);
  if (run?.day !== undefined) features.add(`twist ${twistOfDay(run.day, replay.setup.edition)}`);
  for (const { upgrades = [] } of seats) {
    for (const name of upgrades) features.add(`upgrade ${name}`);
    for (const name of combinationsOf(catalogueOf(replay.setup), upgrades)) features.add(`combination ${name}`);
  }

  const tracks = tracksOf(replay);
  while (state.tick < replay.summary.ticks) {
    const inputs = tracks.map((track) => track[state.tick]!);
    for (const event of step(state, inputs)) {
      if (event.type === 'blast') features.add(`blast ${event.attacker}`);
      if (event.type === 'crateTaken') features.add(`crate ${event.kind}`);
      if (event.type === 'upgradeFired') features.add(`fired ${event.name}`);
      if (event.type === 'actionBegun') features.add(`action ${event.action}`);
      if (event.type === 'tankDestroyed' && event.trait) features.add(`trait ${event.trait}`);
      features.add(`event ${event.type}`);
    }
    for (const { kind } of state.tanks) features.add(`kind ${kind}`);
    const boss = bossOf(state);
    if (boss) features.add(`phase ${boss.kind}-${boss.phase + 1}`);
  }
  if (state.outcome?.result === 'won') features.add(`won ${level.boss ?? run?.objective ?? state.rules.goal}`);
  return features;
}
