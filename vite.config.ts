import { readdirSync, readFileSync } from 'node:fs';
import { VitePWA } from 'vite-plugin-pwa';
import { defineConfig, type ViteUserConfig } from 'vitest/config';
import { compileMessages } from './scripts/compile-messages.ts';
import { finishSite } from './scripts/finish-site.ts';
import { loadQuickly } from './scripts/load-quickly.ts';
import { readLevels } from './scripts/read-levels.ts';
import { subsetTypeface } from './scripts/subset-typeface.ts';
import { translateManifest } from './scripts/translate-manifest.ts';
import { withoutPm2 } from './scripts/without-pm2.ts';

/** A mistake here stops the build, because no player could mend it. */
function roomServer(address = ''): string {
  if (address === '' || (/^(http|ws)s?:\/\/[^@\s]+$/.test(address) && URL.canParse(address))) return address;
  throw new Error('ROOM_SERVER takes a whole address, such as https://rooms.example.com/.');
}

const site = (): ViteUserConfig => ({
  base: './',
  define: {
    // Most sites that unfurl a link want its picture's whole address.
    'import.meta.env.SITE_URL': JSON.stringify(process.env.SITE_URL?.replace(/\/$/, '') ?? '.'),
    'import.meta.env.ROOM_SERVER': JSON.stringify(roomServer(process.env.ROOM_SERVER?.trim())),
  },
  build: {
    outDir: 'dist/site',
    target: ['safari16.4', 'ios16.4', 'chrome111', 'firefox114'],
    // The table of every chunk's imports would weigh on the first visit. Later ones load from the worker's cache.
    modulePreload: false,
    license: { fileName: 'licenses.txt' },
    rolldownOptions: { output: { comments: false } },
  },
  plugins: [
    readLevels(),
    compileMessages(),
    subsetTypeface(),
    loadQuickly(),
    translateManifest(),
    VitePWA({
      manifest: JSON.parse(readFileSync('manifest.webmanifest', 'utf8')),
      injectRegister: false,
      includeManifestIcons: false,
      workbox: {
        globPatterns: ['**/*'],
        globIgnores: ['screenshots/**', 'manifest.webmanifest'], // The plugin adds the manifest itself.
        ignoreURLParametersMatching: [/.*/],
        navigateFallback: null, // Screens are routed by the hash, so any other path belongs to the server.
        clientsClaim: true,
        inlineWorkboxRuntime: true,
      },
    }),
    finishSite(),
  ],
});

/** Vite would turn each top-level `const` into `var`, which V8 cannot inline. That makes a tick a third dearer. */
const KEEP_CONSTANTS = { topLevelVar: false };

/** A benchmark or a stress run, which finds its packages in the clone. */
const nodeScript = (): ViteUserConfig => ({
  publicDir: false,
  plugins: [readLevels()],
  build: { target: 'node20.19', rolldownOptions: { output: KEEP_CONSTANTS } },
});

/** The command holds every package that it uses, so an installed copy needs nothing but Node. */
const commandLine = (): ViteUserConfig => ({
  publicDir: false,
  plugins: [readLevels(), compileMessages(), withoutPm2()],
  ssr: { noExternal: true },
  build: {
    ssr: 'src/cli/main.ts',
    outDir: 'dist/cli',
    target: 'node20.19',
    license: { fileName: 'licenses.txt' },
    rolldownOptions: { output: { ...KEEP_CONSTANTS, chunkFileNames: '[name]-[hash].js' } },
  },
});

/** Tests of the rules share a process, which then loads and warms them up only once. A file that stubs needs its own. */
const sharedTests = () =>
  ['audio', 'bot', 'editor', 'game', 'levels', 'modes', 'render', 'text']
    .flatMap((folder) => readdirSync(`tests/${folder}`).map((name) => `tests/${folder}/${name}`))
    .filter((file) => file.endsWith('.test.ts') && !/\bvi\.|storage\/support/.test(readFileSync(file, 'utf8')));

const unitTests = (): ViteUserConfig => ({
  plugins: [readLevels(), compileMessages(), withoutPm2()],
  test: {
    projects: [
      { extends: true, test: { name: 'pure', include: sharedTests(), isolate: false } },
      { extends: true, test: { name: 'isolated', include: ['tests/**/*.test.ts'], exclude: sharedTests() } },
    ],
    maxWorkers: '100%',
    testTimeout: 60_000,
    hookTimeout: 60_000,
    expect: { poll: { timeout: 30_000 } },
  },
});

export default defineConfig(({ command, mode, isSsrBuild }) => {
  // Vite would heed a NODE_ENV left by the shell or by another tool, and build a site that never plays offline.
  if (command === 'build') process.env.NODE_ENV = 'production';
  if (mode === 'test') return unitTests();
  if (mode === 'command') return commandLine();
  return isSsrBuild ? nodeScript() : site();
});
