// Films each threat as a strip of frames at phone size, to be looked at. A strip alone should say what is about to
// happen and what to do. They are written to the folder in STRIPS, or else to test-results/strips.
import { test } from '@playwright/test';
import { createBattle, snapshotOf } from '../../src/game/battle.ts';
import type { BossKind, Hull } from '../../src/game/kinds.ts';
import type { UpgradeName } from '../../src/game/upgrades/catalogue.ts';
import { BUSIEST, FOCUSED } from '../game/builds.ts';
import { scene, type SceneOptions } from '../game/scene.ts';
import { battleSetup } from '../modes/wave-setup.ts';
import { bundle } from '../render/bundle.ts';
import type { Film, Shot, Strip } from './strips-page.ts';

declare const film: Film;

const FOLDER = process.env.STRIPS ?? 'test-results/strips';

function strip(chapter: number, drawing: string, shots: Shot[], options: SceneOptions = {}): Strip {
  return { chapter, shots, state: scene(drawing, { awake: true, seats: [{ lives: 99 }], ...options }) };
}

const FIELD = `
  ........... ..#.....#.. ........... ........... @...###...@
  ........... .##.....##. ........... ....^...... ....###.... ....#H#....`;
const RIVER = `
  ........... ~~~~~~~~~~~ ~~~~~~~~~~~ ~~~~~~~~~~~ ...........
  .@..##...@. ........... .##.....##. ....^...... ....###.... ....#H#....`;

const fight = (boss: BossKind, chapter: number, drawing: string, shots: Shot[]) =>
  strip(chapter, drawing, shots, { level: { boss } });

const ENTRANCE: Shot[] = [{ after: 36 }, { after: 26 }];
const WEAK_MOMENT: Shot = { until: 'exposed', after: 50 };
const secondPhase = (bossHits: number): Shot => ({ bossHits, until: 'rage', after: 12 });
const DEATH: Shot[] = [{ bossHits: 0, after: 90 }, { after: 32 }, { after: 90 }];

function lateBattle(upgrades: UpgradeName[], hull: Hull = 'player'): Strip {
  const setup = battleSetup(3, 12, { seats: [{ hull, upgrades, lives: 9 }] });
  const shots = [420, 75, 75, 75].map((after): Shot => ({ keys: 'bot', after }));
  return { state: createBattle(setup), chapter: setup.run!.scenery, shots };
}

const underSiege = (upgrades: UpgradeName[], drawing: string, shots: Shot[]) =>
  strip(0, drawing, shots, { edition: 3, seats: [{ upgrades }] });

const STRIPS: Record<string, Strip> = {
  'relic-tow': lateBattle(['towRope', 'ghostCrew', 'loadedDice']),
  'relic-swap': lateBattle(['castling', 'mirage', 'wormhole', 'trailer'], 'scorpion'),
  'relic-drones': lateBattle(['bricklayer', 'powderKeg', 'voodoo'], 'hornet'),
  'relic-snail': lateBattle(['prism', 'lastStand', 'turncoat'], 'snail'),
  'build-busiest': lateBattle(BUSIEST),
  ...Object.fromEntries(Object.entries(FOCUSED).map(([tag, upgrades]) => [`build-${tag}`, lateBattle(upgrades)])),
  masons: underSiege(['mason', 'mason'], '..@b@.. ..@.@.. ..@.@.. ^.###.. ..#H#..', [
    { after: 1 },
    { until: 'upgradeFired', after: 14 },
    { after: 70 },
    { until: 'upgradeFired', after: 70 },
  ]),
  bunker: underSiege(['bunker'], '@b@.... @.@.... @.@.... .v..... ...H...', [
    { until: 'fired', after: 2 },
    { until: 'upgradeFired', after: 4 },
    { after: 20 },
    { after: 40 },
  ]),
  'wind-up': strip(0, '##b## ##.## ##.## #%.T# ##^## ..#.H', [
    { until: 'aim', after: 2 },
    { after: 12 },
    { after: 11 },
    { after: 8 },
  ]),
  base: strip(0, '..@b@.. ..@.@.. ..@.@.. ^.@.@.. ..#H#..', [
    { until: 'aim', after: 16 },
    { until: 'baseHit', after: 10 },
    { after: 50 },
    { after: 120 },
  ]),
  stun: strip(
    0,
    '....... .v...v. ....... .....b. ....... ...H...',
    [{ after: 6 }, { until: 'tankHit', after: 14 }, { after: 90 }, { after: 100 }],
    {
      awake: true,
      seats: [{}, { wingman: true, colour: 1 }],
    },
  ),
  sapper: strip(0, '...s... .#...#. ....... ....... ^.###.. ..#H#..', [
    { after: 30 },
    { until: 'fuse', after: 12 },
    { after: 52 },
    { until: 'blast', after: 10 },
  ]),
  hover: strip(1, '@@@h@@@ @@@.@@@ ~~~~~~~ ~~~~~~~ ..###.. ^.#H#..', [
    { after: 4 },
    { after: 36 },
    { after: 36 },
    { after: 50 },
  ]),
  shield: strip(
    1,
    '..#d#.. ..#.#.. ....... ....... ...^... H......',
    [
      { keys: 'fire', after: 10 },
      { keys: 'fire', until: 'tankHit', after: 2 },
      { keys: 'left', after: 7 },
      { keys: 'left', until: 'turn', after: 20 },
    ],
    { seed: 3 },
  ),
  miner: strip(2, '@@@m@@@ @@@.@@@ @@@.@@@ ....... ...^... ....... H......', [
    { until: 'hazardPlaced', after: 26 },
    { after: 40 },
    { keys: 'fire', after: 8 },
    { keys: 'fire', until: 'blast', after: 8 },
  ]),
  mortar: strip(2, '....... .o..... ....... @@@@@@@ .....^. H......', [
    { until: 'lob', after: 12 },
    { after: 28 },
    { keys: 'left', after: 32 },
    { keys: 'left', until: 'blast', after: 8 },
  ]),
  sniper: strip(3, '...n... ....... .#####. ....... ...^... ....... H......', [
    { until: 'snipe', after: 6 },
    { after: 30 },
    { keys: 'right', after: 26 },
    { until: 'fired', after: 7 },
  ]),
  commander: strip(4, '....... ...c... .f...a. ...b... ....... ...^... H......', [
    { after: 1 },
    { keys: 'fire', until: 'tankHit', after: 4 },
    { after: 30 },
    { after: 50 },
  ]),
  barrels: strip(2, '.@b@... .@**#.. ..@..#. ....... ...^... H......', [
    { after: 1 },
    { keys: 'fire', until: 'hazardPlaced', after: 18 },
    { until: 'blast', after: 6 },
    { after: 16 },
  ]),
  factory: strip(
    1,
    '.E...E. ....... ...#... ....... .^..... ...H...',
    [
      { after: 20 },
      { keys: 'fire', until: 'tankHit', after: 4 },
      { keys: 'fire', after: 130 },
      { keys: 'fire', until: 'tankDestroyed', after: 12 },
    ],
    { level: { goal: 'demolish' }, reserves: [{ kind: 'basic', count: 4 }], overrides: { atOnce: 1 } },
  ),
  lorry: strip(
    0,
    '......... L..@..... ...@..... ......#.X ......... ......... .^..H....',
    [{ after: 10 }, { keys: 'up', after: 60 }, { keys: 'right', after: 50 }, { after: 360 }],
    { level: { goal: 'escort' } },
  ),

  harvester: fight('harvester', 0, FIELD, [
    ...ENTRANCE,
    { until: 'aimCharge', after: 14 },
    { keys: 'right', after: 44 },
    { until: 'charge', after: 20 },
    WEAK_MOMENT,
    { until: 'bale', after: 36 },
    { keys: 'up', after: 56 },
    secondPhase(10),
    { until: 'aimVolley', after: 36 },
    ...DEATH,
  ]),
  gunboat: fight('gunboat', 1, RIVER, [
    ...ENTRANCE,
    { until: 'patrol', after: 70 },
    { until: 'aimVolley', after: 36 },
    { keys: 'left', after: 30 },
    { until: 'flood', after: 36 },
    { keys: 'left', after: 56 },
    secondPhase(12),
    { until: 'exposed', after: 20 },
    { after: 110 },
    ...DEATH,
  ]),
  burrower: fight('burrower', 2, FIELD, [
    ...ENTRANCE,
    { until: 'dive', after: 24 },
    { until: 'burrow', after: 70 },
    { until: 'surface', after: 14 },
    { keys: 'right', after: 46 },
    { until: 'blast', after: 8 },
    { until: 'quake', after: 36 },
    { keys: 'up', after: 56 },
    secondPhase(14),
    ...DEATH,
  ]),
  icebreaker: fight('icebreaker', 3, FIELD, [
    ...ENTRANCE,
    { until: 'aimSlide', after: 30 },
    { until: 'slide', after: 20 },
    { until: 'aimSlide', after: 40 },
    WEAK_MOMENT,
    { until: 'frost', after: 36 },
    { keys: 'up', after: 56 },
    secondPhase(12),
    { until: 'aimSlide', after: 30 },
    ...DEATH,
  ]),
  king: fight('king', 4, FIELD, [
    ...ENTRANCE,
    { after: 30 },
    { after: 26 },
    { until: 'aimVolley', after: 36 },
    { keys: 'right', after: 34 },
    { until: 'barricade', after: 36 },
    { keys: 'up', after: 56 },
    secondPhase(30),
    { until: 'aimCharge', after: 30 },
    { ...WEAK_MOMENT, keys: 'left' },
    secondPhase(8),
    { until: 'surface', after: 40 },
    { until: 'exposed', after: 60 },
    ...DEATH,
  ]),
};

test.use({ deviceScaleFactor: 2, viewport: { width: 1200, height: 1200 } });

let script: string;
test.beforeAll(async () => {
  script = await bundle(new URL('strips-page.ts', import.meta.url));
});

for (const [name, each] of Object.entries(STRIPS)) {
  test(name, async ({ page }) => {
    await page.addScriptTag({ content: script });
    await page.evaluate((each) => film(each), { ...each, state: snapshotOf(each.state) });
    await page.locator('#strip').screenshot({ path: `${FOLDER}/${name}.png` });
  });
}
