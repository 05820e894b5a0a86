// A run as it sets out, in a few characters: `EDITION-SEED-RANK-TANK-CARDS-CHECK`, with every number in base 36.
// CARDS has a bit for each of the edition's locked upgrades. Later editions must keep the first part and the check.
import { EDITIONS, LATEST_EDITION, type Edition } from '../../game/editions.ts';
import { EXPEDITION_HULLS, type ExpeditionHull } from '../../game/kinds.ts';
import { catalogueOf, type UpgradeName } from '../../game/upgrades/catalogue.ts';
import { hasMap, type Run } from '../runs/run.ts';
import { RANKS, type Rank } from './ranks.ts';

export interface SeededRun {
  edition: Edition;
  seed: number;
  rank: Rank;
  hull: ExpeditionHull;
  pool: UpgradeName[];
}

/** The largest prime of two digits. */
const CHECK_PRIME = 1291;

const checkOf = (body: string) =>
  [...body]
    .reduce((sum, letter) => (sum * 37 + letter.charCodeAt(0)) % CHECK_PRIME, 1)
    .toString(36)
    .padStart(2, '0');

function cardsOf(edition: Edition) {
  const { upgrades } = catalogueOf({ edition });
  const all = Object.keys(upgrades) as UpgradeName[];
  return { all, locked: all.filter((name) => upgrades[name]!.locked) };
}

export function writeSeed({ edition, seed, rank, pool, members }: Run): string {
  const cards = cardsOf(edition).locked.reduce((bits, name, bit) => bits + (pool.includes(name) ? 2 ** bit : 0), 0);
  const body = [edition, seed, rank, members[0]!.seat.hull, cards].map((part) => part.toString(36)).join('-');
  return `${body}-${checkOf(body)}`;
}

/** It may be in capitals, and have the end of a sentence stuck to it. */
export function readSeed(link: string): SeededRun | 'damaged' | 'newer' {
  const [, body, check] = /^([a-z\d-]+)-([a-z\d]{2})/.exec(link.toLowerCase()) ?? [];
  if (!body || check !== checkOf(body)) return 'damaged';
  const parts = body.split('-');
  const [written = 0, seed = -1, rankWritten, , cards = NaN] = parts.map((part) => parseInt(part, 36));
  if (written > LATEST_EDITION) return 'newer';
  const edition = EDITIONS.find((each) => each === written && hasMap({ edition: each }));
  const rank = RANKS.find((each) => each === rankWritten);
  const hull = EXPEDITION_HULLS.find((each) => each === parts[3]);
  if (!edition || !rank || !hull || ![seed, cards].every(Number.isSafeInteger)) return 'damaged';
  const { all, locked } = cardsOf(edition);
  const withheld = locked.filter((_, bit) => Math.floor(cards / 2 ** bit) % 2 === 0);
  return { edition, seed, rank, hull, pool: all.filter((name) => !withheld.includes(name)) };
}
