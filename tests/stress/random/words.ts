import { readFileSync } from 'node:fs';
import { LANGUAGE_CODES } from '../../../src/text/languages.ts';

const CATALOGUES = LANGUAGE_CODES.map((code) => JSON.parse(readFileSync(`src/text/${code}.json`, 'utf8')));

function translations(english: RegExp, nodes: any[]): string[] {
  if (typeof nodes[0] === 'string') return english.test(nodes[0]) ? nodes : [];
  return Object.keys(nodes[0]).flatMap((key) =>
    translations(
      english,
      nodes.map((node) => node[key]),
    ),
  );
}

/** Matches the start of each message whose English fits, in every language: the run may change to any. */
export function inAnyLanguage(english: RegExp): RegExp {
  const messages = new Set(translations(english, CATALOGUES));
  if (messages.size === 0) throw new Error(`No message fits ${english}`);
  return new RegExp(`^(${[...messages].map((words) => words.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&')).join('|')})`);
}
