import { readFileSync } from 'node:fs';
import type { Plugin } from 'vite';
import { LANGUAGE_CODES, LANGUAGES } from '../src/text/languages.ts';
import { readCatalogue } from './catalogues.js';

/** A manifest for each language, with the icon's label in it. They share a `start_url`, and so are one app. */
export function translateManifest(): Plugin {
  return {
    name: 'translate-manifest',
    generateBundle() {
      const manifest = JSON.parse(readFileSync('manifest.webmanifest', 'utf8'));
      for (const code of LANGUAGE_CODES) {
        const source = JSON.stringify({
          ...manifest,
          lang: LANGUAGES[code].tag,
          short_name: readCatalogue(code).gameName,
        });
        this.emitFile({ type: 'asset', fileName: `manifest.${code}.webmanifest`, source });
      }
    },
  };
}
