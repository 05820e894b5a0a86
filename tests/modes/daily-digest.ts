import { createBattle } from '../../src/game/battle.ts';
import { writeLevelText } from '../../src/levels/write-text.ts';
import { startDaily } from '../../src/modes/daily/daily.ts';
import { DAY_MS } from '../../src/modes/daily/history.ts';
import { twistOn } from '../../src/modes/daily/twists.ts';
import { afterBattle } from '../../src/modes/runs/advance.ts';
import { setupOf } from '../../src/modes/runs/battles.ts';
import { hasEnded } from '../../src/modes/runs/run.ts';
import { reroll, take } from './choices.ts';

/** All that a day deals to a player who wins every battle, rerolls the second hand and always takes the last card. */
function dealtOn(day: number) {
  const dealt: unknown[] = [twistOn(day)];
  let run = startDaily(day);
  while (!hasEnded(run)) {
    const setup = setupOf(run);
    const { edition, seed, difficulty, level, run: place, seats } = setup;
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

/** SHA-256 of the Dailies of a month such as `2027-01`. It runs in Node and in any browser. */
export async function digestOfDailies(month: string): Promise<string> {
  const isInMonth = (day: number) => new Date(day * DAY_MS).toISOString().startsWith(month);
  const first = Date.parse(`${month}-01`) / DAY_MS;
  const days = Array.from({ length: 31 }, (_, date) => first + date).filter(isInMonth);
  const digest = await crypto.subtle.digest('SHA-256', new TextEncoder().encode(JSON.stringify(days.map(dealtOn))));
  return btoa(String.fromCharCode(...new Uint8Array(digest)));
}
