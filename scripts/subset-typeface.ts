import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import subsetFont from 'subset-font';
import { normalizePath, type Plugin } from 'vite';

/** Kerning, and digits of one width for scores. */
const OPTIONS = { targetFormat: 'woff2' as const, noHinting: true, keepFeatures: ['kern', 'tnum'] };

const FACE = /url\('(.+?)'\);\s*unicode-range:([^;]+);/g;

/** Every character of a `unicode-range`. */
function charactersIn(range: string): string {
  return [...range.matchAll(/U\+(\w+)(?:-(\w+))?/g)]
    .map(([, first, last = first]) => [parseInt(first!, 16), parseInt(last!, 16)] as const)
    .flatMap(([first, last]) => Array.from({ length: last - first + 1 }, (_, at) => String.fromCodePoint(first + at)))
    .join('');
}

/** Points each face in `typeface.css` to a copy of its file that holds only the characters of its `unicode-range`. */
export function subsetTypeface(): Plugin {
  let folder: string;
  return {
    name: 'subset-typeface',
    enforce: 'pre',
    configResolved({ cacheDir }) {
      folder = join(cacheDir, 'typeface');
    },
    transform: {
      filter: { id: /\/typeface\.css$/ },
      async handler(css) {
        mkdirSync(folder, { recursive: true });
        for (const [, source, range] of css.matchAll(FACE)) {
          const whole = readFileSync(join('node_modules', source!));
          const characters = charactersIn(range!);
          const copy = normalizePath(join(folder, basename(source!).replace('normal', `${characters.codePointAt(0)}`)));
          writeFileSync(copy, await subsetFont(whole, characters, OPTIONS));
          // Inlined, a small one would weigh on the page, and the content security policy would refuse it.
          css = css.replace(`'${source}'`, `'${copy}?no-inline'`);
        }
        return { code: css, map: null };
      },
    },
  };
}
