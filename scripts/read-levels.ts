import { readFileSync } from 'node:fs';
import type { Plugin } from 'vite';
import { readLevelText } from '../src/levels/text.ts';

const QUERY = '?level';

/** `import level from './name.txt?level'` yields the level already read, so the page needs no reader for it. */
export function readLevels(): Plugin {
  return {
    name: 'read-levels',
    enforce: 'pre',
    load(id) {
      if (!id.endsWith(QUERY)) return;
      const file = id.slice(0, -QUERY.length);
      this.addWatchFile(file);
      return `export default ${JSON.stringify(readLevelText(readFileSync(file, 'utf8')))};`;
    },
  };
}
