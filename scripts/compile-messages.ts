import MessageFormat from '@messageformat/core';
import compileModule from '@messageformat/core/lib/compile-module.js';
import type { Plugin } from 'vite';
import {
  catalogueFile,
  placeholdersIn,
  readCatalogue,
  sourceOf,
  takesBareValue,
  writeMessageTypes,
} from './catalogues.js';

const PREFIX = '\0words-';

/** The id of a language's compiled catalogue. It does not end in `.json`, which Vite would read as data. */
export const catalogueId = (language: string) => PREFIX + language;

/**
 * A module that holds the catalogue's tree. A message is a string if it has no placeholder, a function of the value if
 * it has one, and a function of an object if it has several.
 */
function compile(language: string): string {
  const format = new MessageFormat(language);
  const templates: Record<string, string> = {};
  let count = 0;
  const tree = sourceOf({ language, ...readCatalogue(language) }, (message, key) => {
    const names = [...new Set(placeholdersIn(message).map(({ arg }) => arg))];
    if (names.length === 0) return JSON.stringify(format.compile(message)());
    const id = `m${count++}`;
    templates[id] = message;
    return takesBareValue(key, names.length) ? `(value) => templates.${id}({ ${names[0]}: value })` : `templates.${id}`;
  });
  return `${compileModule(format, templates).replace(/^export default/m, 'const templates =')};\nexport default ${tree};`;
}

/** `import text from './en.json?messages'` yields plain functions, so the page needs no parser and no `eval`. */
export function compileMessages(): Plugin {
  return {
    name: 'compile-messages',
    enforce: 'pre',
    buildStart: writeMessageTypes,
    resolveId(source) {
      const language = /(\w+)\.json\?messages$/.exec(source)?.[1];
      return language && catalogueId(language);
    },
    load(id) {
      if (!id.startsWith(PREFIX)) return;
      const language = id.slice(PREFIX.length);
      this.addWatchFile(catalogueFile(language));
      return compile(language);
    },
  };
}
