import { dealThemes, generateMap, THEME_NAMES } from '../../src/levels/generator/generate.ts';

/** Never update this. If it differs, past Dailies have changed, and two versions of the game disagree about today's. */
export const RELEASED_DIGEST = 'R0DbuiQkIiSBCq+wJmn5XpEfN9PxTicBqs9N9piB+WI=';

const SCENERIES = [0, 1, 2, 3, 4];
/** Those added since come after them. */
const RELEASED_THEMES = THEME_NAMES.slice(0, 16);

/** SHA-256 of 1,020 maps of every released theme and scenery, and of a run's themes. Runs in Node, and in each browser. */
export async function digestOfMaps(): Promise<string> {
  let seed = 0;
  const maps = [undefined, ...RELEASED_THEMES].flatMap((theme) =>
    Array.from({ length: 60 }, (_, index) => {
      seed = (seed + 0x9e3779b9) >>> 0;
      const { cells, base, starts, gates } = generateMap({ seed, scenery: index % 5, theme, barrels: index % 4 });
      return [cells.join(''), base, starts, gates];
    }),
  );
  const themes = dealThemes(1, [...SCENERIES, ...SCENERIES, ...SCENERIES]);
  const digest = await crypto.subtle.digest('SHA-256', new TextEncoder().encode(JSON.stringify([maps, themes])));
  return btoa(String.fromCharCode(...new Uint8Array(digest)));
}
