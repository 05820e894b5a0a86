// Runs under the latest rules, for which no release has a recording. Bundled for each browser, and run in Node too.
import { botInput, createBot } from '../../src/bot/bot.ts';
import { createBattle } from '../../src/game/battle.ts';
import { bossOf } from '../../src/game/bosses/bosses.ts';
import { checksum } from '../../src/game/checksum.ts';
import { LATEST_EDITION } from '../../src/game/editions.ts';
import { BOSS_KINDS, EXPEDITION_HULLS } from '../../src/game/kinds.ts';
import type { Setup } from '../../src/game/setup.ts';
import { step } from '../../src/game/step.ts';
import { LATEST_CATALOGUE } from '../../src/game/upgrades/catalogue.ts';
import { TRAIT_NAMES } from '../../src/game/upgrades/data/traits.ts';
import { waveBriefing } from '../../src/modes/expedition/wave-briefing.ts';
import { afterBattle } from '../../src/modes/runs/advance.ts';
import { setupOf } from '../../src/modes/runs/battles.ts';
import { levelFor } from '../../src/modes/runs/briefing.ts';
import { toNextBattle } from '../modes/choosers/chooser.ts';
import { randomChooser } from '../modes/choosers/random.ts';
import { soloRun } from '../modes/play-run.ts';
import { battleSetup } from '../modes/wave-setup.ts';

const TICKS = { ordinary: 720, boss: 1200 };
const ORDINARY_BATTLES = [1, 2, 3, 4, 6, 7, 8, 9, 11, 12, 13, 14];
const UPGRADES = Object.keys(LATEST_CATALOGUE.upgrades);

/** The tanks share out every upgrade and relic, and every elite's trait. */
function eliteBattle(hull, place: number): Setup {
  const [seed, battle] = [place + 1, ORDINARY_BATTLES[place % ORDINARY_BATTLES.length]];
  const upgrades = UPGRADES.filter((_, index) => index % EXPEDITION_HULLS.length === place);
  const briefing = waveBriefing({ edition: LATEST_EDITION, seed, rank: 1 }, battle, { elite: true });
  const elites = { ...briefing.elites, traits: [TRAIT_NAMES[place % TRAIT_NAMES.length]], every: 3 };
  const setup = battleSetup(seed, battle, { elite: true, seats: [{ hull, upgrades, lives: 99 }] });
  return { ...setup, level: levelFor({ ...briefing, elites }, seed, battle) };
}

function bossBattle(boss): Setup {
  for (let seed = 1; ; seed++) {
    const battle = [5, 10, 15].find((at) => waveBriefing({ edition: LATEST_EDITION, seed, rank: 1 }, at).goal === boss);
    if (battle) return battleSetup(seed, battle, { seats: [{ lives: 99 }] });
  }
}

/** The base and a boss are mended each tick, so that the balance cannot cut a battle short. */
function fight(setup: Setup, seen: Set<string>): number {
  const state = createBattle(setup);
  const bot = createBot(0, 'veteran', setup.seed);
  const boss = bossOf(state);
  // Its last phase has every attack.
  if (boss) boss.phase = state.rules.bosses[boss.kind].phases.length - 1;
  while (state.tick < (boss ? TICKS.boss : TICKS.ordinary) && !state.outcome) {
    state.baseHitsLeft = 99;
    if (boss) boss.hitsLeft = 999;
    for (const event of step(state, [botInput(bot, state)])) seen.add('action' in event ? event.action : event.type);
    for (const { elite } of state.tanks) if (elite) seen.add(elite.trait);
  }
  return checksum(state);
}

/** Each battle's checksum, and the events, actions and traits that came up in any. */
export function fightBattles() {
  const seen = new Set<string>();
  const setups = [...EXPEDITION_HULLS.map(eliteBattle), ...BOSS_KINDS.map(bossBattle)];
  return { checksums: setups.map((setup) => fight(setup, seen)), seen: [...seen] };
}

/** A run as text, once it has won every battle by decree and chosen at random at every stop. */
export function walkRun(seed: number): string {
  const chooser = randomChooser(seed);
  let run = soloRun(seed, { rank: seed, pool: UPGRADES });
  while (run.results.length < run.length) {
    run = toNextBattle(run, chooser);
    const state = createBattle(setupOf(run));
    state.seats[0].scrap += 40;
    run = afterBattle(run, { ...state, outcome: { result: 'won', cause: 'cleared', tick: 1, winners: [] } });
  }
  return JSON.stringify(run);
}
