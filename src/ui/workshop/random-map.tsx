import { useMemo, useState } from 'preact/hooks';
import type { Library } from '../../editor/library.ts';
import { blankLevel } from '../../editor/reshaping.ts';
import { resumeDraft } from '../../editor/session.ts';
import type { Level } from '../../game/setup.ts';
import { generateMap, THEME_NAMES, type Theme } from '../../levels/generator/generate.ts';
import { chapterOf, STAGE_COUNT } from '../../levels/stages.ts';
import { paintLevel } from '../../render/thumbnail.ts';
import type { App } from '../app/app.ts';
import { newSeed } from '../battle/launch.tsx';
import { nameOf } from '../text/names.ts';
import { LevelMap } from '../widgets/level-map.tsx';
import { Page } from '../widgets/page.tsx';
import { Picture } from '../widgets/picture.tsx';
import { openEditor } from './editor.tsx';

export const FIRST_THEME = THEME_NAMES[0]!;

/** The seed picks the scenery too. The enemies are an empty field's. */
export function randomLevel(theme: Theme, seed: number): Level {
  const scenery = chapterOf(((seed >>> 0) % STAGE_COUNT) + 1);
  return { ...generateMap({ seed, scenery, theme }), enemies: blankLevel().enemies };
}

/** Opens in place of the screen on show, at the map that `seed` gives the first theme. */
export function openRandomMap(app: App, library: Library, seed: number): void {
  app.replace({ name: 'random map', view: () => <RandomMap app={app} library={library} firstSeed={seed} /> });
}

function RandomMap({ app, library, firstSeed }: { app: App; library: Library; firstSeed: number }) {
  const text = app.text.workshop;
  const [theme, setTheme] = useState(FIRST_THEME);
  const [seed, setSeed] = useState(firstSeed);
  const level = useMemo(() => randomLevel(theme, seed), [theme, seed]);
  const samples = useMemo(() => THEME_NAMES.map((name) => [name, randomLevel(name, 0)] as const), []);

  // A draft at once, since this map cannot be rolled again.
  function edit() {
    const { draft } = library.drafts.keep({ level, editing: null }, null);
    openEditor(app, resumeDraft(library, draft), app.replace);
  }
  const footer = (
    <>
      <button class="primary" onClick={edit}>
        {app.text.preview.edit}
      </button>
      <button onClick={() => setSeed(newSeed())}>{text.rollAgain}</button>
    </>
  );
  return (
    <Page app={app} title={text.randomMap} class="briefing" footer={footer}>
      <LevelMap level={level} />
      <div class="themes" role="group" aria-label={text.theme}>
        {samples.map(([name, sample]) => (
          <button aria-pressed={name === theme} onClick={() => setTheme(name)}>
            <Picture paint={(canvas) => paintLevel(canvas, sample, 0)} />
            <span>{nameOf(sample, app.text)}</span>
          </button>
        ))}
      </div>
    </Page>
  );
}
