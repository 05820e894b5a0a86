import { readFileSync } from 'node:fs';
import type { Page } from '@playwright/test';
import { readLevelText } from '../../../src/levels/text.ts';
import { practicePlan, startDaily } from '../../../src/modes/daily/daily.ts';
import { DAY_MS } from '../../../src/modes/daily/history.ts';
import { startWeekly, weekOf } from '../../../src/modes/daily/weekly.ts';
import { planOf } from '../../../src/modes/runs/battles.ts';
import { afterWins } from '../../modes/walk-run.ts';
import { recordBattle, setupOf } from '../../replay/battles.ts';
import { DUEL, expectScreen, openField, playLevel, pressPlay, runTicks, SIEGE } from './battle.ts';
import { challengeLink, releasedReplay } from './challenges.ts';
import { levelLink } from './game.ts';
import { atStop, beforeDoor, ironKing, lateRun, savedBattle, storeBattle, storeDailies, tallestHand } from './runs.ts';
import { mostCrowdedHand, wordiestEvent, wordiestHand, wordiestShop } from './wordiest.ts';
import { button, openBlankLevel } from './workshop.ts';

type Step = (page: Page) => Promise<unknown>;

const visit =
  (address: string, screen = address): Step =>
  async (page) => {
    await page.goto(address ? `./?inspect#${address}` : './?inspect');
    await expectScreen(page, screen);
  };

/** Taps a test id, or a button by its name in either language, and waits for a screen. */
const tap =
  (target: string | RegExp, screen: string): Step =>
  async (page) => {
    await (typeof target === 'string' ? page.getByTestId(target) : button(page, target)).tap();
    await expectScreen(page, screen);
  };

const inTurn =
  (...steps: Step[]): Step =>
  async (page) => {
    for (const step of steps) await step(page);
  };

const choose =
  (name: RegExp): Step =>
  (page) =>
    button(page, name).tap();

const fireUntilOver: Step = async (page) => {
  await page.keyboard.down('Space');
  await page.getByTestId('retry').waitFor({ timeout: 60_000 });
  await page.keyboard.up('Space');
};

/** From a sender with the widest name. */
const openChallenge =
  (replay: () => ReturnType<typeof releasedReplay>): Step =>
  async (page) => {
    await page.goto(await challengeLink(await replay(), 'W'.repeat(16), { speed: 50 }));
    await page.getByTestId('play').waitFor();
  };

/** Continues a saved battle that is already decided, from its mode's screen. */
const resultOf = (address: string, battle: () => object, screen = address): Step =>
  inTurn((page) => storeBattle(page, battle()), visit(address, screen), tap('continue', 'result'));

const restore =
  (backup: string): Step =>
  async (page) => {
    const [chooser] = await Promise.all([page.waitForEvent('filechooser'), choose(/^(Restore|恢复备份)$/)(page)]);
    await chooser.setFiles(`tests/released/${backup}.json`);
    const [report, itIsMine] = [page.locator('.restore footer'), page.getByTestId('confirm')];
    await report.or(itIsMine).waitFor();
    if (await itIsMine.isVisible()) await itIsMine.tap();
    await report.waitFor();
  };

const dayOf = (date: string) => Date.parse(date) / DAY_MS;

/** Opens the game at noon on this date, and stops the calendar there. */
const on = (date: string): Step => inTurn((page) => page.clock.setFixedTime(`${date}T12:00`), visit('', 'title'));

const REPLAY = 'tests/released/1.0.0/skirmish.tankreplay';

/** Each kind of enemy has a row in the tally. They come one at a time, into the first player's line of fire. */
const EVERY_KIND = DUEL.replace('1 basic', '1 basic, 1 fast, 1 power, 1 armour');

/** Plays an Arena level to its result, on frames that come as fast as they can be drawn. */
const quickMatch =
  (level: string, result: string): Step =>
  async (page) => {
    await page.goto(levelLink(level));
    await expectScreen(page, 'preview');
    await page.evaluate(() => {
      const { requestAnimationFrame } = window;
      let now = performance.now();
      window.requestAnimationFrame = (callback) => requestAnimationFrame(() => callback((now += 100)));
    });
    await tap('play', 'battle')(page);
    await page.getByTestId(result).waitFor({ timeout: 90_000 });
  };

const smallField = (rules: string) => `rules: ${rules}\n\n${`${'.'.repeat(16)}\n`.repeat(16)}`;

/**
 * Every screen that is checked on every display. Each group is one test, and each of its rows
 * gets to a screen from where the row above left off.
 */
export const SCREENS: Record<string, Record<string, Step>> = {
  'the menus': {
    title: visit('', 'title'),
    'more modes': (page) => page.getByTestId('more').tap(),
    stages: visit('stages'),
    skirmish: visit('skirmish'),
    arena: visit('arena'),
    help: visit('help'),
    install: visit('install'),
  },
  'the runs': {
    expedition: visit('expedition'),
    'a locked tank': tap('hull-crab', 'expedition'),
    'an Expedition under way': inTurn((page) => storeBattle(page, lateRun(12, 'won', 2)), visit('expedition')),
    cards: tap('continue', 'result'),
    'a run’s upgrades': inTurn(
      (page) => storeBattle(page, lateRun(12, null, 2)),
      visit('expedition'),
      tap('continue', 'paused'),
      tap('build', 'upgrades'),
    ),
    'three cards that each complete a combination': resultOf('expedition', tallestHand),
    'what to sell for a card': (page) => page.getByTestId('upgrade').first().tap(),
    'a build, to sell from': inTurn(tap('cancel', 'result'), tap('build', 'result')),
    'the wordiest cards': resultOf('expedition', wordiestHand),
    'the most crowded hand': resultOf('expedition', mostCrowdedHand),
    'a lost Expedition': resultOf('expedition', () => lateRun(12, 'lost', 2)),
  },
  'a run’s stops': {
    'an act’s map': inTurn(
      visit('', 'title'),
      resultOf('expedition', () => beforeDoor('elite', { from: 7 })),
    ),
    'a choice of curses': resultOf('expedition', () => beforeDoor('curse', { rank: 5 })),
    'a shop': resultOf('expedition', wordiestShop),
    'an event': resultOf('expedition', wordiestEvent),
    'a repair': resultOf('expedition', () => atStop('repair')),
  },
  'the Daily and the Weekly': {
    'the first Daily with a map': inTurn(on('2027-01-02'), visit('daily')),
    'its ending': inTurn(
      on('2027-01-03'),
      resultOf(
        'daily=2027-01-02',
        () => savedBattle(planOf('practice', afterWins(startDaily(dayOf('2027-01-02')), 2)), 'lost'),
        'daily',
      ),
    ),
    'a past Daily': visit('daily=2026-03-09', 'daily'),
    'the Weekly': visit('weekly'),
    'a lost Weekly': resultOf('weekly', () =>
      savedBattle(planOf('weekly', afterWins(startWeekly(weekOf(dayOf('2027-01-02'))), 7)), 'lost'),
    ),
    'the Weekly with a best': tap('menu', 'weekly'),
  },
  'a missed Daily': {
    'the way to make it up': inTurn(
      on('2027-09-29'),
      (page) => storeDailies(page, [dayOf('2027-09-27'), dayOf('2027-09-29')]),
      visit('daily'),
      (page) => page.getByTestId('make-up').waitFor(),
    ),
    'the missed day': inTurn(tap('make-up', 'daily'), (page) => page.getByTestId('today').waitFor()),
  },
  'the endings': {
    'the last stage lost': inTurn(
      visit('', 'title'),
      resultOf('stages', () => savedBattle(ironKing(1), 'lost')),
    ),
    'the last stage won': resultOf('stages', () => savedBattle(ironKing(1), 'won')),
    finale: tap('next', 'ending'),
    'a won Expedition': resultOf('expedition', () => lateRun(15, 'won')),
    'tanks and ranks after a win': tap('menu', 'expedition'),
    'a find in the collection': inTurn(tap('collection', 'garage'), (page) =>
      page.locator('[data-found=true]').last().tap(),
    ),
    'the history': inTurn(visit('garage=history', 'garage'), (page) => page.getByTestId('past-run').waitFor()),
    'a past run': tap('past-run', 'past-run'),
    'a run’s link': tap('same-seed', 'seed'),
    'a Daily’s result': resultOf(
      'daily=2026-03-09',
      () => savedBattle(practicePlan(dayOf('2026-03-09'), 1), 'lost'),
      'daily',
    ),
  },
  'the Arena': {
    'teams of four': inTurn(visit('arena'), tap('teams', 'arena'), choose(/^4 (v|对) 4$/)),
    'a team result': quickMatch(smallField('teams'), 'team-standings'),
    podium: quickMatch(smallField('arena'), 'podium'),
  },
  'the Garage': {
    garage: visit('garage'),
    feats: tap('feats', 'garage'),
    collection: tap('collection', 'garage'),
    achievements: tap('achievements', 'garage'),
    'lifetime figures': tap('stats', 'garage'),
  },
  'the settings': {
    settings: visit('settings'),
    arrange: tap('arrange', 'arrange'),
    keys: inTurn(tap('back', 'settings'), tap('keys', 'keys')),
    restore: inTurn(tap('back', 'settings'), restore('1.0.0/backup-every-setting')),
  },
  'a long-standing player': {
    'a whole backup': inTurn(visit('settings'), restore('2.0.0/backup-every-record')),
    'the title with records': visit('', 'title'),
    'stages with medals': visit('stages'),
    'the Garage with parts': visit('garage'),
    'Friends with challenges': visit('friends'),
  },
  'the menus round a battle': {
    paused: inTurn(visit('', 'title'), pressPlay, tap('pause', 'paused')),
    preview: inTurn(
      (page) => page.goto(levelLink(EVERY_KIND)),
      (page) => expectScreen(page, 'preview'),
    ),
    'a result for two': inTurn(choose(/^(2 players|双人)$/), pressPlay, fireUntilOver),
    'the title with a saved battle': visit('', 'title'),
  },
  'the editor': {
    editor: async (page) => {
      const at = await openBlankLevel(page);
      await button(page, /^(Save|保存)$/).tap();
      await page.touchscreen.tap(at(5, 5).x, at(5, 5).y);
    },
    'level setup': tap(/^(Setup|设置)$/, 'level setup'),
    share: inTurn(tap('back', 'editor'), tap(/^(Share|分享)$/, 'share')),
    workshop: inTurn(tap('back', 'editor'), tap('back', 'workshop')),
    'own level': (page) => page.locator('.level-tiles:not(.drafts) .level-tile').first().tap(),
    'the Workshop with a bin': inTurn(tap(/^(Delete|删除)$/, 'workshop'), (page) => page.getByTestId('bin').waitFor()),
    bin: tap('bin', 'bin'),
    'a question': inTurn(choose(/^(Empty the bin|清空回收站)$/), (page) => page.getByTestId('confirm').waitFor()),
  },
  'the ways to a new level': {
    'new level': inTurn(visit('editor', 'workshop'), tap(/New level|新建关卡/, 'new level')),
    'random map': tap(/Random map|随机地图/, 'random map'),
    'a refused import': inTurn(tap('back', 'workshop'), tap(/^(Import|导入)$/, 'import'), async (page) => {
      await page.getByRole('textbox').fill('{"tiles": []}');
      await button(page, /^(Open|打开)$/).tap();
      await page.locator('.page-body').getByRole('alert').waitFor();
    }),
  },
  'a replay': {
    'replay preview': inTurn(visit(`replay=${readFileSync(REPLAY).toString('base64url')}`, 'replay preview'), (page) =>
      page.getByTestId('keep').tap(),
    ),
    replay: inTurn(tap('watch', 'replay'), choose(/^(Pause|暂停)$/)),
    'Friends with a kept replay': visit('online', 'friends'),
  },
  'a challenge': {
    challenge: openChallenge(async () => recordBattle(setupOf(readLevelText(DUEL), 1, 'normal'), 60)),
    'a challenge’s result': inTurn(pressPlay, fireUntilOver),
    'sending it back': tap('next', 'share'),
    'Friends with a rival': visit('friends'),
  },
};

const wideField = (header: string) => openField(`name: A wide field\n${header}`).replace(/^\.+$/gm, (row) => row + row);

/** A run's battle, with its tall field and the dash, once it is under way. */
const inRun = (battle: () => object): Step =>
  inTurn(
    visit('', 'title'),
    (page) => storeBattle(page, battle()),
    visit('expedition'),
    tap('continue', 'paused'),
    tap('resume', 'battle'),
    (page) => runTicks(page, 90),
  );

/** Every kind of battle screen, reached in English. */
export const BATTLES: Record<string, Step> = {
  'a run’s mission': inRun(() => lateRun(8, null)),
  'a run’s last boss': inRun(() => lateRun(15, null)),
  'a run for two': inRun(() => lateRun(12, null, 2)),
  'a stage with a wingman': inTurn(visit('stages'), choose(/^Wingman$/), tap('stage-1', 'battle')),
  'a stage for two': inTurn(visit('stages'), choose(/^2 players$/), tap('stage-1', 'battle')),
  'a base under attack': async (page) => {
    // The pause keeps the longer of the two warnings on show.
    await page.goto(levelLink(SIEGE));
    await page.getByTestId('play').tap();
    await page.waitForFunction(() => {
      if (!document.querySelector('.alarm')?.textContent.startsWith('One more hit')) return false;
      return dispatchEvent(new Event('blur'));
    });
    await expectScreen(page, 'paused');
  },
  'a boss on a wide field': (page) => playLevel(page, wideField('boss: harvester\nlives: 9')),
  'a wide field, left-handed, with the largest controls': inTurn(visit('settings'), async (page) => {
    await page.getByRole('switch', { name: 'Left-handed' }).tap();
    await page.getByTestId('arrange').tap();
    await page.getByLabel('Size').fill('1.4');
    await playLevel(page, wideField('enemies: none'));
  }),
  'an Arena challenge': inTurn(
    openChallenge(() => releasedReplay('arena')),
    tap('play', 'battle'),
  ),
  'an Arena of eight': inTurn(
    visit('arena'),
    ...Array<Step>(4).fill((page) =>
      button(page, /^Add a bot$/)
        .first()
        .tap(),
    ),
    tap('play', 'battle'),
  ),
  'a team match': inTurn(visit('arena'), tap('teams', 'arena'), tap('play', 'battle')),
};
