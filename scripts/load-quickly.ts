import { readFileSync, realpathSync } from 'node:fs';
import { join } from 'node:path';
import { minifySync, normalizePath, transformWithOxc, type Plugin, type Rolldown } from 'vite';
import { LANGUAGE_CODES, LANGUAGES } from '../src/text/languages.ts';
import { catalogueId } from './compile-messages.ts';

/** The addresses that new players arrive by, each with the modules on its way to a battle. */
const LINKS = {
  level: ['ui/modes/level/level-preview.tsx', 'modes/level.ts'],
  replay: ['ui/replay/replay-preview.tsx', 'ui/modes/challenge/battle.tsx', 'modes/challenge/challenge.ts'],
  challenge: ['ui/modes/challenge/preview.tsx', 'ui/modes/challenge/battle.tsx', 'modes/challenge/challenge.ts'],
  daily: ['ui/modes/daily/daily.tsx', 'ui/modes/daily/battle.tsx'],
  weekly: ['ui/modes/weekly/weekly.tsx', 'modes/daily/weekly.ts'],
  seed: ['ui/modes/expedition/seed-preview.tsx'],
  room: ['ui/rooms/room.tsx'],
};

/** All that a first visit may need at once, by the names that `src/boot.ts` asks for. */
const NEEDS = { ...LINKS, inspect: ['ui/app/inspect.ts'] };

/** What this many kinds of link need goes into one chunk for them all. */
const SHARED_BY_MOST = 3;
/** So does what two kinds share, if it comes to fewer characters of source than this. */
const WORTH_A_REQUEST = 10_000;

/** Throws if the file has moved. */
const idOf = (path: string) => normalizePath(realpathSync(join('src', path)));

/** `starts` and all that follows from them. */
function reach<Item>(starts: Item[], next: (item: Item) => readonly Item[]): Set<Item> {
  const reached = new Set(starts);
  for (const item of reached) for (const other of next(item)) reached.add(other);
  return reached;
}

/**
 * Gives a slow first visit something to see with the first response, and a link's screen in a few requests that run
 * beside the game's own. Modules that the same links need share one chunk.
 */
export function loadQuickly(): Plugin {
  const needs = [
    ...Object.entries(NEEDS).map(([name, paths]) => ({ name, ids: paths.map(idOf) })),
    ...LANGUAGE_CODES.map((name) => ({ name, ids: [catalogueId(name)] })),
  ];
  let modulesByNeed: [name: string, modules: Set<string>][];
  const sizeByNeeds = new Map<string, number>();
  let bootFile: string;
  let firstStyles = '';

  const needsOf = (id: string) => modulesByNeed.flatMap(([name, modules]) => (modules.has(id) ? name : []));

  function chunkOf(id: string): string | null {
    const names = needsOf(id);
    const own = names.join('-');
    // What `?inspect` needs comes with the first download, and small files compress badly.
    if (names.includes('inspect')) return 'inspect';
    // The rules for plurals and numbers, which no language should have to fetch with the links' screens.
    if (names.length > 1 && names.every((name) => name in LANGUAGES)) return 'plurals';
    // A request costs a slow connection more than the few kilobytes that some links then fetch in vain.
    const isSmall = names.length > 1 && sizeByNeeds.get(own)! < WORTH_A_REQUEST;
    return isSmall || names.length >= SHARED_BY_MOST ? 'links' : own || null;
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
                { name: chunkOf, debugName: 'links', includeDependenciesRecursively: false },
              ],
            },
          },
        },
      },
    }),

    buildEnd() {
      const importsOf = (id: string) => this.getModuleInfo(id)?.importedIds ?? [];
      modulesByNeed = needs.map(({ name, ids }) => [name, reach(ids, importsOf)]);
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
      // The first style sheet travels in the page, while the line would otherwise wait for the next requests.
      for (const { viteMetadata } of initial) {
        for (const file of viteMetadata!.importedCss) {
          // It names the files beside it, and the page is one folder up.
          firstStyles += `${(bundle[file] as Rolldown.OutputAsset).source}`.replaceAll('url(./', 'url(./assets/');
          delete bundle[file];
        }
        viteMetadata!.importedCss.clear();
      }

      const filesFor = (id: string) =>
        chunks
          .filter(({ facadeModuleId, moduleIds }) => facadeModuleId === id || moduleIds.includes(id))
          .flatMap((chunk) => [...reach([chunk], importsOf)])
          .filter((chunk) => !initial.has(chunk))
          .flatMap(({ fileName, viteMetadata }) => [fileName, ...viteMetadata!.importedCss]);

      const preloads = Object.fromEntries(needs.map(({ name, ids }) => [name, [...new Set(ids.flatMap(filesFor))]]));
      const { code } = await transformWithOxc(readFileSync('src/boot.ts', 'utf8'), 'boot.ts');
      const source = minifySync(
        'boot.js',
        `{const PRELOADS = ${JSON.stringify(preloads)}, LANGUAGE_CODES = ${JSON.stringify(LANGUAGE_CODES)};${code}}`,
      ).code;
      bootFile = this.getFileName(this.emitFile({ type: 'asset', name: 'boot.js', source }));
    },

    transformIndexHtml: {
      order: 'post',
      handler(html) {
        // After the splash, so that they do not hold it back.
        return html
          .replace('</body>', () => `<style>${firstStyles}</style></body>`)
          .replace('<script type="module"', `<script defer src="./${bootFile}"></script>$&`);
      },
    },
  };
}
