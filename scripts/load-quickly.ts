import { readFileSync, realpathSync } from 'node:fs';
import { join } from 'node:path';
import { minifySync, normalizePath, transformWithOxc, type Plugin, type Rolldown } from 'vite';
import { LANGUAGE_CODES } from '../src/text/languages.ts';
import { PART_NAMES, partsFor, type Part } from '../src/text/parts.ts';
import { catalogueId } from './compile-messages.ts';

const RACE = ['ui/modes/challenge/battle.tsx', 'modes/challenge/challenge.ts'];

/** The addresses that new players arrive by, each with its words and the modules on its way to a battle. */
const LINKS: Record<string, [Part, ...string[]]> = {
  level: ['levels', 'ui/modes/level/level-preview.tsx', 'modes/level.ts'],
  challenge: ['levels', 'ui/modes/challenge/preview.tsx', ...RACE],
  replay: ['levels', 'ui/replay/replay-preview.tsx', ...RACE],
  daily: ['runs', 'ui/modes/daily/daily.tsx', 'ui/modes/daily/battle.tsx'],
  weekly: ['runs', 'ui/modes/weekly/weekly.tsx', 'modes/daily/weekly.ts'],
  seed: ['runs', 'ui/modes/expedition/seed-preview.tsx'],
  room: ['rooms', 'ui/rooms/room.tsx'],
};

/** All that a first visit may soon need: a link's modules, `?inspect` and a first battle's result. */
const NEEDS = {
  ...Object.fromEntries(Object.entries(LINKS).map(([name, [, ...paths]]) => [name, paths])),
  inspect: ['ui/app/inspect.ts'],
  result: ['ui/modes/campaign/result.tsx'],
};

/** What two links share gets no chunk of its own if it comes to fewer characters of source than this. */
const WORTH_A_REQUEST = 10_000;

/** Throws if the file has moved. */
const idOf = (path: string) => normalizePath(realpathSync(join('src', path)));

/** `starts` and all that follows from them, each after what follows from it. */
function reach<Item>(starts: readonly Item[], next: (item: Item) => readonly Item[], seen = new Set<Item>()): Item[] {
  return starts.flatMap((item) => (seen.has(item) ? [] : [...reach(next(item), next, seen.add(item)), item]));
}

/**
 * Gives a slow first visit something to see with the first response, and a link's screen in a few requests that run
 * beside the game's own. Modules that the same links need share one chunk.
 */
export function loadQuickly(): Plugin {
  const needs = Object.entries(NEEDS).map(([name, paths]) => ({ name, ids: paths.map(idOf) }));
  let modulesByNeed: [name: string, modules: Set<string>][];
  const sizeByNeeds = new Map<string, number>();
  let bootFile: string;
  let styles: { first: string; links: string };

  const needsOf = (id: string) => modulesByNeed.flatMap(([name, modules]) => (modules.has(id) ? name : []));

  function chunkOf(id: string): string | null {
    const names = needsOf(id);
    if (id.startsWith(catalogueId(''))) return id.slice(catalogueId('').length);
    if (names.length <= 1) return names[0] ?? null;
    const parts = new Set(names.map((name) => LINKS[name]?.[0]));
    if (names.includes('inspect') && !parts.has('runs')) return 'inspect';
    if (parts.has('runs') || parts.has(undefined)) return parts.size === 1 && parts.has('runs') ? 'runs' : 'common';
    // A request costs a slow connection more than the few kilobytes that some links then fetch in vain.
    return names.length > 2 || sizeByNeeds.get(names.join('-'))! < WORTH_A_REQUEST ? 'levels' : names.join('-');
  }

  return {
    name: 'load-quickly',
    apply: 'build',

    config: () => ({
      build: {
        rolldownOptions: {
          preserveEntrySignatures: false,
          output: {
            codeSplitting: {
              groups: [
                { name: 'game', tags: ['$initial'], priority: 1 },
                // The rules for plurals and numbers, which every part of a catalogue needs.
                { name: 'plurals', test: /@messageformat|make-plural/, priority: 1 },
                { name: chunkOf, debugName: 'links', includeDependenciesRecursively: false },
              ],
            },
          },
        },
      },
    }),

    buildEnd() {
      const importsOf = (id: string) => this.getModuleInfo(id)?.importedIds ?? [];
      modulesByNeed = needs.map(({ name, ids }) => [name, new Set(reach(ids, importsOf))]);
      for (const id of this.getModuleIds()) {
        const key = needsOf(id).join('-');
        sizeByNeeds.set(key, (sizeByNeeds.get(key) ?? 0) + (this.getModuleInfo(id)?.code?.length ?? 0));
      }
    },

    async generateBundle(_, bundle) {
      const chunks = Object.values(bundle).filter((file) => file.type === 'chunk');
      const importsOf = (chunk: Rolldown.OutputChunk) =>
        chunks.filter(({ fileName }) => chunk.imports.includes(fileName));
      const initial = reach(
        chunks.filter(({ isEntry }) => isEntry),
        importsOf,
      );
      const chunksFor = (id: string) =>
        chunks
          .filter(({ facadeModuleId, moduleIds }) => facadeModuleId === id || moduleIds.includes(id))
          .flatMap((chunk) => reach([chunk], importsOf))
          .filter((chunk) => !initial.includes(chunk));
      const filesFor = (ids: string[]) => [...new Set(ids.flatMap(chunksFor))].map(({ fileName }) => fileName);

      function takeStyles(owners: Rolldown.OutputChunk[]): string {
        let css = '';
        for (const { viteMetadata } of owners) {
          for (const file of viteMetadata!.importedCss) {
            // It names the files beside it, and the page is one folder up.
            css += `${(bundle[file] as Rolldown.OutputAsset).source}`.replaceAll('url(./', 'url(./assets/');
            delete bundle[file];
          }
          viteMetadata!.importedCss.clear();
        }
        return css;
      }
      // These travel in the page, while the line would otherwise wait for the next requests.
      styles = { first: takeStyles(initial), links: takeStyles(needs.flatMap(({ ids }) => ids.flatMap(chunksFor))) };

      const wordsIn = (language: string) =>
        Object.fromEntries(PART_NAMES.map((part) => [part, filesFor([catalogueId(language, part)])]));
      const constants = {
        PRELOADS: Object.fromEntries(needs.map(({ name, ids }) => [name, filesFor(ids)])),
        CATALOGUES: Object.fromEntries(LANGUAGE_CODES.map((language) => [language, wordsIn(language)])),
        PARTS_OF_LINKS: Object.fromEntries(Object.entries(LINKS).map(([name, [part]]) => [name, partsFor(part)])),
      };
      const { code } = await transformWithOxc(readFileSync('src/boot.ts', 'utf8'), 'boot.ts');
      const declared = `const { ${Object.keys(constants)} } = ${JSON.stringify(constants)};`;
      const source = minifySync('boot.js', `{${declared}${code}}`).code;
      bootFile = this.getFileName(this.emitFile({ type: 'asset', name: 'boot.js', source }));
    },

    transformIndexHtml: {
      order: 'post',
      handler(html) {
        // The links' sheets stand where they would have been loaded. The first come after the splash, which they would hold back.
        return html
          .replace('</head>', () => `<style>${styles.links}</style></head>`)
          .replace('</body>', () => `<style>${styles.first}</style></body>`)
          .replace('<script type="module"', `<script defer src="./${bootFile}"></script>$&`);
      },
    },
  };
}
