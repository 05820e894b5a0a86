import { readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { minifySync, normalizePath, transformWithOxc, type Plugin, type Rolldown } from 'vite';

/** The addresses that new players arrive by. Each is a name in the table of `src/main.ts`. */
const LINKS = ['level', 'replay', 'room'];

const idOf = (path: string) => normalizePath(resolve('src', path));

/** The modules that a first visit may need at once, by the name that `src/boot.ts` knows them by. */
function firstNeeds(): [name: string, id: string][] {
  const destinations = readFileSync('src/main.ts', 'utf8').matchAll(/(\w+): \(\) => import\('(.+)'\)/g);
  const links = [...destinations].filter(([, name]) => LINKS.includes(name!));
  return [
    ...links.map(([, name, path]): [string, string] => [name!, idOf(path!)]),
    ['en', idOf('ui/text/en.ts')],
    ['zh', idOf('ui/text/zh.ts')],
    ['inspect', idOf('ui/app/inspect.ts')],
  ];
}

/** `start` and all that follows from it. */
function reach<Item>(start: Item, next: (item: Item) => readonly Item[]): Set<Item> {
  const reached = new Set([start]);
  for (const item of reached) for (const other of next(item)) reached.add(other);
  return reached;
}

/**
 * Gives a slow first visit something to see with the first response, and a link's screen in a few requests that run
 * beside the game's own. Modules that the same links need share one chunk.
 */
export function loadQuickly(): Plugin {
  const needs = firstNeeds();
  let modulesByNeed: [name: string, modules: Set<string>][];
  let bootFile: string;

  const chunkOf = (id: string) =>
    modulesByNeed.flatMap(([name, modules]) => (modules.has(id) ? name : [])).join('-') || null;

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
      modulesByNeed = needs.map(([name, id]) => [name, reach(id, importsOf)]);
    },

    async generateBundle(_, bundle) {
      const chunks = Object.values(bundle).filter((file) => file.type === 'chunk');
      const importsOf = (chunk: Rolldown.OutputChunk) =>
        chunks.filter(({ fileName }) => chunk.imports.includes(fileName));
      const initial = reach(
        chunks.find(({ isEntry }) => isEntry)!,
        importsOf,
      );
      const filesFor = (id: string) =>
        chunks
          .filter(({ facadeModuleId, moduleIds }) => facadeModuleId === id || moduleIds.includes(id))
          .flatMap((chunk) => [...reach(chunk, importsOf)])
          .filter((chunk) => !initial.has(chunk))
          .flatMap(({ fileName, viteMetadata }) => [fileName, ...viteMetadata!.importedCss]);

      const preloads = Object.fromEntries(needs.map(([name, id]) => [name, [...new Set(filesFor(id))]]));
      const { code } = await transformWithOxc(readFileSync('src/boot.ts', 'utf8'), 'boot.ts');
      const source = minifySync('boot.js', `{const PRELOADS = ${JSON.stringify(preloads)};${code}}`).code;
      bootFile = this.getFileName(this.emitFile({ type: 'asset', name: 'boot.js', source }));
    },

    transformIndexHtml: {
      order: 'post',
      handler(html) {
        // A style sheet in the head would hold back the splash. Scripts still wait for one at the end of the body.
        const sheets = /<link rel="stylesheet"[^>]*>/g;
        return html
          .replace(sheets, '')
          .replace('</body>', `${html.match(sheets)?.join('') ?? ''}</body>`)
          .replace('<script type="module"', `<script defer src="./${bootFile}"></script>$&`);
      },
    },
  };
}
