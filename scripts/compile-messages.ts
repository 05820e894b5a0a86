import MessageFormat from '@messageformat/core';
import compileModule from '@messageformat/core/lib/compile-module.js';
import type { Plugin } from 'vite';
import type { Part } from '../src/text/parts.ts';
import {
  catalogueFile,
  placeholdersIn,
  readCatalogue,
  sourceOf,
  takesBareValue,
  writeMessageTypes,
  type Entry,
} from './catalogues.js';
import { divideWords } from './divide-words.ts';

const PREFIX = '\0words-';

/** The id of a language's compiled catalogue, or of a part. It does not end in `.json`, which Vite would read as data. */
export const catalogueId = (language: string, part?: string) => PREFIX + (part ? `${language}-${part}` : language);

/**
 * A module that holds the catalogue's tree. A message is a string if it has no placeholder, a function of the value if
 * it has one, and a function of an object if it has several.
 */
function compile(language: string, catalogue: Entry): string {
  const format = new MessageFormat(language);
  const templates: Record<string, string> = {};
  let count = 0;
  const tree = sourceOf(catalogue, (message, key) => {
    const names = [...new Set(placeholdersIn(message).map(({ arg }) => arg))];
    if (names.length === 0) return JSON.stringify(format.compile(message)());
    const id = `m${count++}`;
    templates[id] = message;
    return takesBareValue(key, names.length) ? `(value) => templates.${id}({ ${names[0]}: value })` : `templates.${id}`;
  });
  return `${compileModule(format, templates).replace(/^export default/m, 'const templates =')};\nexport default ${tree};`;
}

/**
 * `import text from './en.json?messages'` yields plain functions, so the page needs no parser and no `eval`.
 * With `?messages=title` it yields that part alone.
 */
export function compileMessages(): Plugin {
  let cutPart: ReturnType<typeof divideWords> | undefined;
  return {
    name: 'compile-messages',
    enforce: 'pre',
    buildStart: writeMessageTypes,
    resolveId(source) {
      const [, language, part] = /(\w+)\.json\?messages(?:=(\w+))?$/.exec(source) ?? [];
      return language && catalogueId(language, part);
    },
    load(id) {
      if (!id.startsWith(PREFIX)) return;
      const [language, part] = id.slice(PREFIX.length).split('-') as [string, Part?];
      this.addWatchFile(catalogueFile(language));
      const whole = { language, ...readCatalogue(language) };
      if (!part) return compile(language, whole);
      // Under the development server the source keeps changing, so there the first part holds every word.
      if (this.environment.mode === 'dev') return compile(language, part === 'title' ? whole : {});
      cutPart ??= divideWords('src/main.ts');
      return compile(language, cutPart(whole, part));
    },
  };
}
