import type { Level } from '../../game/setup.ts';
import { encodeLevelLink } from '../../formats/level-link.ts';
import { writeLevelText } from '../../levels/write-text.ts';
import type { App } from '../app/app.ts';
import { nameOf, translated } from '../text/language.ts';
import { LevelMap } from '../widgets/level-map.tsx';
import { addressOf, fileNameOf } from './shareable.ts';
import { openShareScreen } from './share-screen.tsx';

const NOTE = translated(
  'The whole level is in the link. A friend opens it and plays.',
  '整个关卡都在链接里，好友打开就能玩。',
);

export async function shareLevel(app: App, level: Level): Promise<void> {
  const name = nameOf(level, app.language);
  const link = addressOf(await encodeLevelLink(level));
  const file = new File([writeLevelText(level)], fileNameOf(name, '.txt'), { type: 'text/plain' });
  openShareScreen(
    app,
    { title: name || app.text.modes.level, link, file },
    NOTE[app.language],
    <LevelMap level={level} />,
  );
}
