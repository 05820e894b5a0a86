import { readFileSync, realpathSync } from 'node:fs';
import { join } from 'node:path';
import {
  build,
  minifySync,
  normalizePath,
  transformWithOxc,
  type Plugin,
  type ResolvedConfig,
  type Rolldown,
} from 'vite';

/** What any battle but the first stage fetches before it starts. */
const BATTLE = ['game/later-rules.ts', 'ui/battle/goal-views.tsx', 'render/later/index.ts', 'ui/garage/battle.tsx'];

/** The addresses that new players arrive by, each with the modules on its way to a battle. */
const LINKS = {
  level: ['ui/modes/level/level-preview.tsx', ...BATTLE],
  replay: ['ui/replay/replay-preview.tsx', 'ui/modes/challenge/battle.tsx', ...BATTLE],
  challenge: ['ui/modes/challenge/preview.tsx', 'ui/modes/challenge/battle.tsx', ...BATTLE],
  daily: ['ui/modes/daily/daily.tsx', 'modes/all-modes.ts', ...BATTLE],
  room: ['ui/rooms/room.tsx', ...BATTLE],
};

/** All that a first visit may need at once, by the names that `src/boot.ts` asks for. */
const NEEDS = { ...LINKS, en: ['ui/text/en.ts'], zh: ['ui/text/zh.ts'], inspect: ['ui/app/inspect.ts'] };

/** What this many kinds of link need goes into one chunk for them all. */
const SHARED_BY_MOST = 3;

/** Throws if the file has moved. */
const idOf = (path: string) => normalizePath(realpathSync(join('src', path)));

/** `starts` and all that follows from them. */
function reach<Item>(starts: Item[], next: (item: Item) => readonly Item[]): Set<Item> {
  const reached = new Set(starts);
  for (const item of reached) for (const other of next(item)) reached.add(other);
  return reached;
}

/** A module, with no more of its imports than it uses, as one file. */
async function bundleAlone(path: string, { define, build: { target } }: ResolvedConfig): Promise<string> {
  const rolldownOptions = {
    input: idOf(path),
    treeshake: { moduleSideEffects: false, manualPureFunctions: ['v'] },
    output: { comments: false },
  } as const;
  const result = await build({
    configFile: false,
    logLevel: 'warn',
    define,
    build: { target, write: false, modulePreload: false, rolldownOptions },
  });
  return (result as Rolldown.RolldownOutput).output[0].code;
}

/**
 * Gives a slow first visit something to see with the first response, and a link's screen in a few requests that run
 * beside the game's own. Modules that the same links need share one chunk.
 */
export function loadQuickly(): Plugin {
  const needs = Object.entries(NEEDS).map(([name, paths]) => ({ name, ids: paths.map(idOf) }));
  let modulesByNeed: [name: string, modules: Set<string>][];
  let bootFile: string;

  function chunkOf(id: string): string | null {
    const names = modulesByNeed.flatMap(([name, modules]) => (modules.has(id) ? name : []));
    // What `?inspect` needs comes with the first download, and small files compress badly.
    if (names.includes('inspect')) return 'inspect';
    // A request costs a slow connection more than the few kilobytes that some links then fetch in vain.
    return names.length >= SHARED_BY_MOST ? 'links' : names.join('-') || null;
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
    },

    async generateBundle(_, bundle) {
      const chunks = Object.values(bundle).filter((file) => file.type === 'chunk');
      const importsOf = (chunk: Rolldown.OutputChunk) =>
        chunks.filter(({ fileName }) => chunk.imports.includes(fileName));
      const initial = reach(
        chunks.filter(({ isEntry }) => isEntry),
        importsOf,
      );
      const filesFor = (id: string) =>
        chunks
          .filter(({ facadeModuleId, moduleIds }) => facadeModuleId === id || moduleIds.includes(id))
          .flatMap((chunk) => [...reach([chunk], importsOf)])
          .filter((chunk) => !initial.has(chunk))
          .flatMap(({ fileName, viteMetadata }) => [fileName, ...viteMetadata!.importedCss]);

      const preloads = Object.fromEntries(needs.map(({ name, ids }) => [name, [...new Set(ids.flatMap(filesFor))]]));
      const { code } = await transformWithOxc(readFileSync('src/boot.ts', 'utf8'), 'boot.ts');
      const emit = (name: string, source: string) => this.getFileName(this.emitFile({ type: 'asset', name, source }));
      const joinEarly = emit('join-early.js', await bundleAlone('ui/rooms/join-early.ts', this.environment.config));
      const constants = `const PRELOADS = ${JSON.stringify(preloads)}, JOIN_EARLY = '${joinEarly}';`;
      bootFile = emit('boot.js', minifySync('boot.js', `{${constants}${code}}`).code);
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
