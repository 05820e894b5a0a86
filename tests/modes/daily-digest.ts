import { createBattle } from '../../src/game/battle.ts';
import { writeLevelText } from '../../src/levels/write-text.ts';
import { startDaily } from '../../src/modes/daily/daily.ts';
import { DAY_MS } from '../../src/modes/daily/history.ts';
import { twistOn } from '../../src/modes/daily/twists.ts';
import { mondayOf, startWeekly, weekOf } from '../../src/modes/daily/weekly.ts';
import { afterBattle } from '../../src/modes/runs/advance.ts';
import { setupOf } from '../../src/modes/runs/battles.ts';
import { skipToBattle } from '../../src/modes/runs/default-choices.ts';
import { hasEnded, hasMap } from '../../src/modes/runs/run.ts';
import { reroll, take } from './choices.ts';

const ENDLESS_BATTLES = 5;

/** For `JSON.stringify`, since a schema may put a stored value's keys in another order. */
export const withSortedKeys = (_: string, value) =>
  value?.constructor === Object
    ? Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1)))
    : value;

/** All that a day deals to a player who wins every battle, rerolls the second hand and always takes the last card. */
function dealtStraight(day: number, edition) {
  const dealt: unknown[] = [twistOn(day)];
  let run = startDaily(day, edition);
  while (!hasEnded(run)) {
    const setup = setupOf(run);
    const { seed, difficulty, level, run: place, seats } = setup;
    const [{ hull, lives, stars, upgrades }] = seats;
    const figures = Object.entries(place.figures).sort(([one], [other]) => (one < other ? -1 : 1));
    dealt.push(edition, seed, difficulty, writeLevelText(level), place.scenery, figures, hull, lives, stars, upgrades);
    const outcome = { result: 'won', cause: level.boss ? 'boss' : 'cleared', tick: 1, winners: [] };
    run = afterBattle(run, { ...createBattle(setup), outcome });
    dealt.push(run.members[0].offer);
    if (run.results.length === 2) run = reroll(run, 0);
    dealt.push(run.members[0].offer);
    run = take(run, 0, run.members[0].offer.at(-1));
  }
  return dealt;
}

/** All that a run with a map deals to a player who wins every battle, and takes what comes first. */
function dealtOnMap(first) {
  const dealt: unknown[] = [first.route];
  for (let run = first; !hasEnded(run) && run.results.length < run.length + ENDLESS_BATTLES; run = skipToBattle(run)) {
    const setup = setupOf(run);
    const outcome = { result: 'won', cause: setup.level.boss ? 'boss' : 'cleared', tick: 1, winners: [] };
    run = { ...afterBattle(run, { ...createBattle(setup), outcome }), wentOn: run.isEndless };
    dealt.push(setup.seed, writeLevelText(setup.level), setup.run, setup.seats, run.members[0].offer);
  }
  return JSON.stringify(dealt, withSortedKeys);
}

/** From the first edition with maps, each Monday also has a Weekly. */
function dealtOn(day: number, edition) {
  if (!hasMap({ edition })) return dealtStraight(day, edition);
  const weeklies = mondayOf(weekOf(day)) === day ? [startWeekly(weekOf(day))] : [];
  return [startDaily(day, edition), ...weeklies].map(dealtOnMap);
}

async function sha256(value: unknown): Promise<string> {
  const digest = await crypto.subtle.digest('SHA-256', new TextEncoder().encode(JSON.stringify(value)));
  return btoa(String.fromCharCode(...new Uint8Array(digest)));
}

/** SHA-256 of what a run with a map deals from where it stands. */
export const digestOfRun = (run) =>
  sha256([JSON.stringify(run.members, withSortedKeys), dealtOnMap(skipToBattle(run))]);

/** SHA-256 of the Dailies of a month such as `2027-01`. It runs in Node and in any browser. */
export function digestOfDailies(month: string, edition: number): Promise<string> {
  const isInMonth = (day: number) => new Date(day * DAY_MS).toISOString().startsWith(month);
  const first = Date.parse(`${month}-01`) / DAY_MS;
  const days = Array.from({ length: 31 }, (_, date) => first + date).filter(isInMonth);
  return sha256(days.map((day) => dealtOn(day, edition)));
}
