import type { Level } from '../../game/setup.ts';
import { encodeLevelLink } from '../../formats/level-link.ts';
import { writeLevelText } from '../../levels/write-text.ts';
import type { App } from '../app/app.ts';
import { nameOf } from '../text/names.ts';
import { LevelMap } from '../widgets/level-map.tsx';
import { addressOf, fileNameOf } from './shareable.ts';
import { openShareScreen } from './share-screen.tsx';

export async function shareLevel(app: App, level: Level): Promise<void> {
  const name = nameOf(level, app.text);
  const link = addressOf(await encodeLevelLink(level));
  const file = new File([writeLevelText(level)], fileNameOf(name, '.txt'), { type: 'text/plain' });
  openShareScreen(
    app,
    { title: name || app.text.modes.level, link, file },
    app.text.sharing.levelNote,
    <LevelMap level={level} />,
  );
}
