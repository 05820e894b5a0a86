import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { openReplayFile } from '../../src/replay/encoding.ts';
import { featuresOf } from './features.ts';
import { REPLAYS } from './files.ts';

// Spelled out, because the game's own tables go on growing between releases. Each release adds what it brings.
const RELEASED = {
  kind: `basic fast power armour sapper hover shield miner mortar sniper commander factory lorry teamBase turret plating
    player hare tortoise skimmer lancer raider scout ranger bulwark`,
  phase: `harvester-1 harvester-2 gunboat-1 gunboat-2 burrower-1 burrower-2 icebreaker-1 icebreaker-2
    king-1 king-2 king-3`,
  won: 'clear hold demolish escort kills teams harvester gunboat burrower icebreaker king',
  blast: 'barrel mine mortar sapper',
  crate: 'cannon plating barrage',
  difficulty: 'easy normal hard',
  partner: 'none wingman person',
  upgrade: `twin rear sides rapid pierce drill rebound blast frost chain heavy seeker shrapnel gatling plating ram hover
    mines shield magnet turbo mirror revenge sentry mason shock bunker steel howitzer lure drone airStrike flak supplies
    saws`,
  combination: 'railgun shatter crossfire juggernaut storm blizzard citadel barrage',
  fired: `airStrike barrage blast blizzard bunker chain drone flak frost hover howitzer juggernaut mason mines ram
    revenge saws sentry shield shock shrapnel steel storm supplies`,
  twist: `fog ice barrels oneLife flood swarm blitz pinball sappers artillery minefield phalanx glassBase factories
    bossRush arsenal`,
};

test('the released replays between them use every released kind, boss, goal, upgrade, combination and twist', async () => {
  const replays = await Promise.all(REPLAYS.map((path) => openReplayFile(new Blob([readFileSync(path)]))));
  const used = new Set(replays.flatMap((replay) => [...featuresOf(replay)]));
  const features = Object.entries(RELEASED).flatMap(([sort, names]) =>
    names.split(/\s+/).map((name) => `${sort} ${name}`),
  );
  expect(features.filter((feature) => !used.has(feature))).toEqual([]);
});
