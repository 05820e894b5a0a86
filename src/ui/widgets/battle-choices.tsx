import type { App } from '../app/app.ts';
import { translated } from '../text/language.ts';
import { Choice } from './fields.tsx';

export const CHOICE_TEXT = translated(
  {
    difficulty: 'Difficulty',
    difficulties: { easy: 'Easy', normal: 'Normal', hard: 'Hard' },
    players: 'Players',
    partners: { none: 'Solo', wingman: 'Wingman', person: '2 players' },
    needsDevice: 'The second player needs a keyboard or a gamepad.',
  },
  {
    difficulty: '难度',
    difficulties: { easy: '简单', normal: '普通', hard: '困难' },
    players: '人数',
    partners: { none: '单人', wingman: '电脑队友', person: '双人' },
    needsDevice: '玩家 2 需要使用键盘或手柄。',
  },
);

export function DifficultyChoice({ app }: { app: App }) {
  const text = CHOICE_TEXT[app.language];
  return (
    <Choice
      label={text.difficulty}
      options={text.difficulties}
      value={app.saves.settings.difficulty}
      onChange={(difficulty) => app.changeSettings({ difficulty })}
    />
  );
}

export function PartnerChoice({ app }: { app: App }) {
  const text = CHOICE_TEXT[app.language];
  const { partner } = app.saves.choices.campaign;
  return (
    <div>
      <Choice
        label={text.players}
        options={text.partners}
        value={partner}
        onChange={(chosen) => app.saves.changeChoices('campaign', { partner: chosen })}
      />
      {partner === 'person' && <p class="note for-touch">{text.needsDevice}</p>}
    </div>
  );
}
