import { RULE_SETS } from '../../game/rule-sets.ts';
import type { Setup } from '../../game/setup.ts';
import { partnerIn, type Partner } from '../../modes/defence.ts';
import type { ModeName } from '../../modes/mode.ts';
import type { ModeChoices } from '../../modes/modes.ts';
import type { App } from '../app/app.ts';
import { twoFitByTouch } from '../battle/touch-controls.tsx';
import { translated } from '../text/language.ts';
import { Choice } from './fields.tsx';

export const CHOICE_TEXT = translated(
  {
    difficulty: 'Difficulty',
    difficulties: { easy: 'Easy', normal: 'Normal', hard: 'Hard' },
    players: 'Players',
    partners: { none: 'Solo', wingman: 'Wingman', person: '2 players' },
    needsDevice: 'The second player needs a keyboard or a gamepad.',
    nextStart: 'This applies from the next start or restart.',
  },
  {
    difficulty: '难度',
    difficulties: { easy: '简单', normal: '普通', hard: '困难' },
    players: '人数',
    partners: { none: '单人', wingman: '电脑队友', person: '双人' },
    needsDevice: '玩家 2 需要使用键盘或手柄。',
    nextStart: '将在下次开始或重新开始时生效。',
  },
);

/** For a choice that a saved battle was not started with. */
export const NextStartNote = ({ app }: { app: App }) => (
  <p class="note" role="status">
    {CHOICE_TEXT[app.language].nextStart}
  </p>
);

/** `modes` are those whose saved battles the player may have in mind. */
export function DifficultyChoice({ app, modes = ['campaign', 'level'] }: { app: App; modes?: ModeName[] }) {
  const text = CHOICE_TEXT[app.language];
  const { settings, battles } = app.saves;
  const setups = modes.flatMap((mode) => battles[mode]?.snapshot.setup ?? []);
  const differs = ({ level, difficulty }: Setup) =>
    RULE_SETS[level.ruleSet].usesDifficulty && difficulty !== settings.difficulty;
  return (
    <div>
      <Choice
        label={text.difficulty}
        options={text.difficulties}
        value={settings.difficulty}
        onChange={(difficulty) => app.changeSettings({ difficulty })}
      />
      {setups.some(differs) && <NextStartNote app={app} />}
    </div>
  );
}

type ModeWithPartner = { [Name in ModeName]: ModeChoices[Name] extends { partner: Partner } ? Name : never }[ModeName];

export function PartnerChoice({ app, mode }: { app: App; mode: ModeWithPartner }) {
  const text = CHOICE_TEXT[app.language];
  const { partner } = app.saves.choices[mode];
  const saved = app.saves.battles[mode];
  return (
    <div>
      <Choice
        label={text.players}
        options={text.partners}
        value={partner}
        onChange={(chosen) => app.saves.changeChoices(mode, { partner: chosen })}
      />
      {partner === 'person' && !twoFitByTouch() && <p class="note for-touch">{text.needsDevice}</p>}
      {saved && partnerIn(saved.snapshot.setup) !== partner && <NextStartNote app={app} />}
    </div>
  );
}
