// Writes the tables of the manual's page on upgrades, from the data and the cards' own words.
import { readFileSync } from 'node:fs';
import { format, resolveConfig } from 'prettier';
import { EXPEDITION_HULLS } from '../src/game/kinds.ts';
import type { BuildPart } from '../src/game/upgrades/builds.ts';
import { LATEST_CATALOGUE, UPGRADES, type UpgradeName } from '../src/game/upgrades/catalogue.ts';
import { RELICS } from '../src/game/upgrades/data/relics.ts';
import { SET_SIZES } from '../src/game/upgrades/data/set-bonuses.ts';
import { SLOT_UPGRADES } from '../src/game/upgrades/data/upgrades.ts';
import { TAGS, type Tag } from '../src/game/upgrades/schema.ts';
import en from '../src/text/en.json?messages';
import { cardWords, hullNote } from '../src/ui/upgrades/words.ts';

export const PAGE = 'docs/playing/upgrades.md';
const TABLES = /(?<=<!-- Written by `npm run docs:upgrades` -->)[^]*(?=<!-- End of the tables -->)/;

const wordsOf = (name: BuildPart, level?: number) => cardWords(en, LATEST_CATALOGUE, name, level);

function rowOf(name: UpgradeName): string {
  const { rarity, tags, most, locked } = UPGRADES[name];
  const { name: title, note, again } = wordsOf(name, most);
  return `| ${title}${locked ? ' \\*' : ''} | ${[rarity, ...tags.slice(1)].join(', ')} | ${note} | ${most}: ${again} |`;
}

function sectionOf(tag: Tag): string {
  const names = (Object.keys(SLOT_UPGRADES) as UpgradeName[]).filter((name) => UPGRADES[name].tags[0] === tag);
  const bonuses = SET_SIZES.map((size) => {
    const { name, note } = wordsOf(`${tag}${size}`);
    return `- With ${size}, **${name}:** ${note}`;
  });
  const head = ['| Upgrade | Rarity, second tag | First level | Last level |', '| - | - | - | - |'];
  return [`### ${tag[0]!.toUpperCase()}${tag.slice(1)}`, '', ...bonuses, '', ...head, ...names.map(rowOf)].join('\n');
}

function relicsSection(): string {
  const rows = (Object.keys(RELICS) as UpgradeName[]).map((name) => {
    const { name: title, note } = wordsOf(name);
    return `| ${title}${UPGRADES[name].locked ? ' \\*' : ''} | ${note} |`;
  });
  const about = 'A relic comes from an elite or a boss, takes no slot and cannot be sold.';
  return ['## Relics', '', about, '', '| Relic | Rule |', '| - | - |', ...rows].join('\n');
}

function tanksSection(): string {
  const rows = EXPEDITION_HULLS.map((hull) => `| ${en.garage.hullWords[hull].name} | ${hullNote(en, hull)} |`);
  return ['## Tanks', '', '| Tank | Its rule in a run |', '| - | - |', ...rows].join('\n');
}

/** The page as it should be. */
export async function upgradesPage(): Promise<string> {
  const sections = [...TAGS.map(sectionOf), relicsSection(), tanksSection()];
  const page = readFileSync(PAGE, 'utf8').replace(TABLES, () => `\n\n${sections.join('\n\n')}\n\n`);
  return format(page, { ...(await resolveConfig(PAGE)), filepath: PAGE });
}
