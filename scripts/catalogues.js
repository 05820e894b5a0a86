import { readFileSync, writeFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { parse } from '@messageformat/parser';

/** @typedef {string | Entry[] | { [key: string]: Entry }} Entry A message in ICU's syntax, or a list or group of entries. */
/** @typedef {ReturnType<typeof parse>[number] | { type: 'octothorpe' }} Token */

/** @param {string} language */
export const catalogueFile = (language) => fileURLToPath(new URL(`../src/text/${language}.json`, import.meta.url));

/** @type {(language: string) => { [key: string]: Entry }} */
export const readCatalogue = (language) => JSON.parse(readFileSync(catalogueFile(language), 'utf8'));

/** @type {(tokens: Token[]) => Token[]} */
const withNested = (tokens) =>
  tokens.flatMap((token) => [
    token,
    ...('cases' in token ? token.cases.flatMap((each) => withNested(each.tokens)) : []),
  ]);

/**
 * Every use of a placeholder, however deep. Throws if the message is not valid ICU.
 * @param {string} message
 */
export const placeholdersIn = (message) => withNested(parse(message)).filter((token) => 'arg' in token);

/**
 * Source text in the shape of `entry`, which serves for a value and for a type.
 * @type {(entry: Entry, write: (message: string, key: string) => string, path?: string[]) => string}
 */
export const sourceOf = (entry, write, path = []) => {
  if (typeof entry === 'string') return write(entry, path.join('.'));
  const parts = Object.entries(entry).map(([key, inner]) => {
    const source = sourceOf(inner, write, [...path, key]);
    return Array.isArray(entry) ? source : `${JSON.stringify(key)}: ${source}`;
  });
  return Array.isArray(entry) ? `[${parts.join(', ')}]` : `{\n${parts.join(',\n')}\n}`;
};

/**
 * Whether a message takes its one value bare. A card's or a tank's never does, since it is handed all of its numbers.
 * @type {(key: string, placeholders: number) => boolean}
 */
export const takesBareValue = (key, placeholders) => placeholders === 1 && !/^(upgrades|hullRules)/.test(key);

/** @type {(message: string, key: string) => string} */
function typeOf(message, key) {
  const uses = placeholdersIn(message);
  const isNumber = (/** @type {string} */ name) =>
    uses.some((use) => use.arg === name && use.type !== 'argument' && use.type !== 'select');
  const values = [...new Set(uses.map(({ arg }) => arg))].map(
    (name) => `${name}: ${isNumber(name) ? 'number' : 'string'}`,
  );
  if (values.length === 0) return 'string';
  return `(${takesBareValue(key, values.length) ? values[0] : `values: { ${values.join('; ')} }`}) => string`;
}

/** Derives the type `Messages` from the English catalogue, so that a wrong key or placeholder fails to compile. */
export function writeMessageTypes() {
  const source = `// Written from en.json by \`npm run typecheck\` and by every build.
import type { Language } from './languages.ts';

export type Messages = { language: Language } & ${sourceOf(readCatalogue('en'), typeOf)};
`;
  writeFileSync(new URL('../src/text/messages.ts', import.meta.url), source);
}
