import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { openReplayFile } from '../../src/replay/encoding.ts';
import { featuresOf } from './features.ts';
import { REPLAYS } from './files.ts';

// Spelled out, because the game's own tables go on growing between releases. Each release adds what it brings.
const UP_TO_2_1 = {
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

const FROM_3_0 = {
  hull: 'player hare tortoise skimmer lancer rhino snail scorpion crab beaver hornet magpie',
  trait: 'splitting mirroring walling healing blinking burning explosive domed spiked',
  won: 'relays factories courier crates captive harvester gunboat burrower icebreaker king',
  action: 'bale flood quake frost barricade',
  event: 'dashed dashCrushed scrapTaken waveAnnounced groundStruck',
  partner: 'none wingman person',
  upgrade: `incendiary blast flamer napalm mines airStrike revenge frost coldSnap hover blackIce icicles shield hail
    chain drone coil arcLance flak tether vortex ram plating turbo afterburner quake saws drill heavy sentry
    mason shock bunker pillbox howitzer lure sandbags pitStop twin rear sides rapid gatling salvo pierce rebound
    carom seeker shrapnel mirror bankShot flint magnet salvage junkGun patchwork supplies refuel goldShell
    insurance wormhole voodoo quarry prism doubleEdge recoil mirage bricklayer hourglass parry lastStand leech
    nitro scapegoat scorchedEarth towRope castling ghostCrew powderKeg turncoat warDrum trailer loadedDice
    piggyBank hoard`,
  combination: `fire2 fire4 frost2 frost4 storm2 storm4 ram2 ram4 base2 base4 swarm2 swarm4 ricochet2 ricochet4
    scrap2 scrap4 railgun shatter crossfire juggernaut storm blizzard citadel barrage plasma meteor pinball
    jackpot`,
  fired: `incendiary blast flamer napalm mines airStrike revenge frost coldSnap hover blackIce icicles shield hail
    chain drone coil arcLance flak tether vortex ram turbo quake saws drill heavy sentry mason shock bunker
    pillbox howitzer lure sandbags pitStop salvo carom shrapnel mirror flint salvage junkGun patchwork supplies
    refuel goldShell insurance wormhole voodoo quarry prism doubleEdge recoil mirage bricklayer hourglass parry
    lastStand leech nitro scapegoat scorchedEarth towRope castling ghostCrew powderKeg turncoat warDrum
    piggyBank fire2 fire4 frost4 storm2 storm4 ram4 base2 base4 swarm2 swarm4 ricochet4 scrap2 scrap4 juggernaut
    storm blizzard citadel barrage plasma meteor pinball jackpot`,
  twist: `windfall cramped lastTank eggshell fleaMarket honourGuard loaded fog ice barrels blitz horde afterburner
    eagleEye`,
};

test.each([
  ['up to 2.1.0', /\/[12]\./, UP_TO_2_1],
  ['of 3.0.0', /\/3\.0\.0\//, FROM_3_0],
])('the replays %s between them use all that those rules hold', async (_, folders, released) => {
  const files = REPLAYS.filter((path) => folders.test(path)).map((path) => new Blob([readFileSync(path)]));
  const replays = await Promise.all(files.map((file) => openReplayFile(file)));
  const used = new Set(replays.flatMap((replay) => [...featuresOf(replay)]));
  const features = Object.entries(released).flatMap(([sort, names]) =>
    names.split(/\s+/).map((name) => `${sort} ${name}`),
  );
  expect(features.filter((feature) => !used.has(feature))).toEqual([]);
});
