import type { Level } from '../../game/setup.ts';
import { loadArenaFields, loadSkirmishField, loadTeamFields } from '../../levels/fields.ts';
import { loadStage, STAGE_COUNT } from '../../levels/stages.ts';
import type { App } from '../app/app.ts';
import { useLoaded } from '../app/hooks.ts';
import { newSeed } from '../battle/launch.tsx';
import { nameOf } from '../text/names.ts';
import { Page } from '../widgets/page.tsx';
import { openEditor } from './editor.tsx';
import { LevelTile } from './level-tile.tsx';
import { blankLevel } from '../../editor/reshaping.ts';
import type { Library } from '../../editor/library.ts';
import { createSession } from '../../editor/session.ts';
import { FIRST_THEME, openRandomMap, randomLevel } from './random-map.tsx';

const loadStages = () => Promise.all(Array.from({ length: STAGE_COUNT }, (_, index) => loadStage(index + 1)));
const loadFields = async () => [await loadSkirmishField(), ...(await loadArenaFields()), ...(await loadTeamFields())];

export function openNewLevel(app: App, library: Library): void {
  const [blank, seed] = [blankLevel(), newSeed()];
  app.open({ name: 'new level', view: () => <NewLevel app={app} library={library} blank={blank} seed={seed} /> });
}

function NewLevel({ app, library, blank, seed }: { app: App; library: Library; blank: Level; seed: number }) {
  const text = app.text.workshop;
  const stages = useLoaded(loadStages);
  const fields = useLoaded(loadFields);
  const tile = (level: Level, name: string) => (
    <LevelTile
      name={name}
      level={() => level}
      subject={level}
      onClick={() => openEditor(app, createSession(library, level), app.replace)}
    />
  );

  return (
    <Page app={app} title={text.startFrom}>
      <div class="level-tiles">
        {tile(blank, text.blank)}
        <LevelTile
          name={text.randomMap}
          level={() => randomLevel(FIRST_THEME, seed)}
          subject={seed}
          onClick={() => openRandomMap(app, library, seed)}
        />
        {stages?.map((level, index) => tile(level, `${index + 1} ${nameOf(level, app.text)}`))}
        {stages && fields?.map((level) => tile(level, nameOf(level, app.text)))}
      </div>
    </Page>
  );
}
