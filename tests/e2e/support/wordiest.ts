// A run's stops, filled with whatever has the longest words in any language.
import { readFileSync } from 'node:fs';
import { restoreBattle } from '../../../src/game/battle.ts';
import { LATEST_CATALOGUE } from '../../../src/game/upgrades/catalogue.ts';
import { completedBy } from '../../../src/game/upgrades/combinations.ts';
import { afterBattle } from '../../../src/modes/runs/advance.ts';
import { stopOf } from '../../../src/modes/runs/run.ts';
import { LANGUAGE_CODES } from '../../../src/text/languages.ts';
import { atStop, lateRun } from './runs.ts';

const CATALOGUES = LANGUAGE_CODES.map((code) => JSON.parse(readFileSync(`src/text/${code}.json`, 'utf8')));
const CARDS = Object.keys(LATEST_CATALOGUE.upgrades);

/** `wordsOf` gives an entry's texts in one catalogue. The entry with the longest of all comes first. */
function longestFirst(names: string[], wordsOf: (catalogue: any, name: string) => string[]) {
  const longest = (name: string) =>
    Math.max(...CATALOGUES.flatMap((catalogue) => wordsOf(catalogue, name)).map((words) => words.length));
  return names.toSorted((one, other) => longest(other) - longest(one));
}

export function wordiestHand() {
  const battle = lateRun(3, 'won');
  const run = afterBattle(battle.data, restoreBattle(battle.snapshot));
  const notes = ({ upgrades }, name) => [upgrades[name].note.replace(/{.*}/, '')];
  run.members[0].offer = longestFirst(CARDS, notes).slice(0, 3);
  return { ...battle, data: run };
}

/** Its cards complete the most combinations, each of which is explained. */
export function mostCrowdedHand() {
  const battle = lateRun(12, 'won');
  const run = afterBattle(battle.data, restoreBattle(battle.snapshot));
  const [member] = run.members;
  member.seat.upgrades = ['sentry', 'blast', 'twin', 'chain', 'rebound', 'frost'];
  const completed = (card) => completedBy(LATEST_CATALOGUE, member.seat.upgrades, card).length;
  member.offer = CARDS.toSorted((one, other) => completed(other) - completed(one)).slice(0, 3);
  return { ...battle, data: run };
}

export function wordiestShop() {
  const battle = atStop('shop', { from: 6 });
  const cards = longestFirst(CARDS, ({ upgrades }, name) => upgrades[name].name.split(/[ -]/));
  for (const ware of battle.data.members[0].visit.wares) if (ware.kind === 'card') ware.card = cards.shift();
  return battle;
}

export function wordiestEvent() {
  const battle = atStop('event', { people: 2 });
  const names = Object.keys(CATALOGUES[0].events);
  [stopOf(battle.data).event] = longestFirst(names, ({ events }, name) => [Object.values(events[name]).join()]);
  return battle;
}
