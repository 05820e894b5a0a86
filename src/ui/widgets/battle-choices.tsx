import { RULE_SETS } from '../../game/rule-sets.ts';
import type { Setup } from '../../game/setup.ts';
import { partnerIn, type Partner } from '../../modes/defence.ts';
import type { ModeName } from '../../modes/mode.ts';
import type { ModeChoices } from '../../modes/modes.ts';
import { paintTank } from '../../render/portrait.ts';
import type { App } from '../app/app.ts';
import { twoFitByTouch } from '../battle/touch-controls.tsx';
import { Choice } from './fields.tsx';
import { Icon } from './icon.tsx';
import { Picture } from './picture.tsx';

/** For a choice that a saved battle was not started with. */
export const NextStartNote = ({ app }: { app: App }) => (
  <p class="note next-start" role="status">
    {app.text.choices.nextStart}
  </p>
);

const CHEVRONS = {
  easy: 'm5 14 7-5 7 5',
  normal: 'm5 12 7-5 7 5M5 17l7-5 7 5',
  hard: 'm5 9 7-5 7 5M5 14l7-5 7 5M5 19l7-5 7 5',
};

/** A mode's screen names the `modes` whose saved battles the player may have in mind, and gets pictures. */
export function DifficultyChoice({ app, modes }: { app: App; modes?: ModeName[] }) {
  const text = app.text.choices;
  const { settings, battles } = app.saves;
  const setups = (modes ?? (['campaign', 'level'] as const)).flatMap((mode) => battles[mode]?.snapshot.setup ?? []);
  const differs = ({ level, difficulty }: Setup) =>
    RULE_SETS[level.ruleSet].usesDifficulty && difficulty !== settings.difficulty;
  return (
    <div>
      <Choice
        label={text.difficulty}
        options={text.difficulties}
        value={settings.difficulty}
        pictureOf={modes && ((difficulty) => <Icon path={CHEVRONS[difficulty]} />)}
        onChange={(difficulty) => app.changeSettings({ difficulty })}
      />
      {setups.some(differs) && <NextStartNote app={app} />}
    </div>
  );
}

const COMPUTER = 'M5 9h14v10H5zm7 0V4M9 13v2m6-2v2M2 13v2m20-2v2';

function Crew({ app, partner }: { app: App; partner: Partner }) {
  const { paint } = app.saves.settings;
  return (
    <>
      <Picture subject={paint} paint={(canvas) => paintTank(canvas, 'player', { paint })} />
      {partner === 'wingman' && <Icon path={COMPUTER} />}
      {partner === 'person' && <Picture paint={(canvas) => paintTank(canvas, 'player', { colour: 1 })} />}
    </>
  );
}

type ModeWithPartner = { [Name in ModeName]: ModeChoices[Name] extends { partner: Partner } ? Name : never }[ModeName];

export function PartnerChoice({ app, mode }: { app: App; mode: ModeWithPartner }) {
  const text = app.text.choices;
  const { partner } = app.saves.choices[mode];
  const saved = app.saves.battles[mode];
  return (
    <div>
      <Choice
        label={text.players}
        options={text.partners}
        value={partner}
        pictureOf={(option) => <Crew app={app} partner={option} />}
        onChange={(chosen) => app.saves.changeChoices(mode, { partner: chosen })}
      />
      {partner === 'person' && !twoFitByTouch() && <p class="note for-touch">{text.needsDevice}</p>}
      {saved && partnerIn(saved.snapshot.setup) !== partner && <NextStartNote app={app} />}
    </div>
  );
}
