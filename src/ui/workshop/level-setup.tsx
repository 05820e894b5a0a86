import { useSignal } from '@preact/signals';
import { RULE_SETS } from '../../game/rule-sets.ts';
import type { Level, RuleOverrides } from '../../game/setup.ts';
import { MAX_SIDE, MIN_SIDE, RANGES } from '../../levels/limits.ts';
import type { App } from '../app/app.ts';
import { useRerender } from '../app/hooks.ts';
import { ruleSetLabels, nameOf } from '../text/names.ts';
import { explainingRefusals } from '../sharing/refusals.ts';
import { Choice, Slider } from '../widgets/fields.tsx';
import { LevelMap } from '../widgets/level-map.tsx';
import { Card, Page } from '../widgets/page.tsx';
import { NameField } from './name-field.tsx';
import { cutsDrawing, renamed, resized, withRules } from '../../editor/reshaping.ts';
import { change, levelBefore, type Session } from '../../editor/session.ts';
import { Enemies, Goal, type CardProps, type Edit } from './setup-battle.tsx';

/** Level text may give more, but a slider that went to 99 could not be set to 3. */
const MOST_LIVES = 10;

export function openLevelSetup(app: App, session: Session): void {
  session.subject = null;
  app.open({ name: 'level setup', view: () => <LevelSetup app={app} session={session} /> });
}

function LevelSetup({ app, session }: { app: App; session: Session }) {
  const text = app.text.levelSetup;
  const { level } = session;
  const { hasBase } = RULE_SETS[level.ruleSet];
  const rerender = useRerender();
  const edit: Edit = (subject, make) =>
    void explainingRefusals(app, () => change(session, make(), subject)).then(rerender);

  return (
    <Page app={app} title={text.title} class="level-setup">
      <div class="columns">
        <Card>
          <NameField
            app={app}
            value={nameOf(level, app.text)}
            onInput={(name) => edit('name', () => renamed(level, name))}
          />
          <Choice
            label={text.rules}
            options={ruleSetLabels(app)}
            value={level.ruleSet}
            onChange={(rules) => edit('rules', () => withRules(levelBefore(session, 'rules'), rules))}
          />
          <p class="note">{text.ruleNotes[level.ruleSet]}</p>
        </Card>
        <Size app={app} session={session} edit={edit} />
        {hasBase && <Goal app={app} session={session} edit={edit} />}
        {hasBase && <Enemies app={app} level={level} edit={edit} />}
        <Tuning app={app} level={level} edit={edit} />
      </div>
    </Page>
  );
}

/** The picture follows the thumb, and the level changes when it lets go. */
function Size({ app, session, edit }: { app: App; session: Session; edit: Edit }) {
  const text = app.text.levelSetup;
  const wanted = useSignal<Level | null>(null);
  const shown = wanted.value ?? session.level;

  // From the level as it was, so that shrinking it and growing it again cuts nothing off.
  const preview = (columns: number, rows: number) =>
    void (wanted.value = resized(levelBefore(session, 'size'), columns, rows));
  async function settle() {
    const level = wanted.value;
    if (!level) return;
    const question = {
      title: text.shrink({ columns: level.columns, rows: level.rows }),
      text: text.shrinkNote,
      confirm: text.cut,
    };
    if (!cutsDrawing(session.level, level) || (await app.confirm(question))) edit('size', () => level);
    wanted.value = null;
  }
  const side = { min: MIN_SIDE, max: MAX_SIDE, step: 2, format: String, onSettle: settle };

  return (
    <Card title={text.size}>
      <LevelMap level={shown} />
      <div>
        <Slider {...side} label={text.width} value={shown.columns} onChange={(to) => preview(to, shown.rows)} />
        <Slider {...side} label={text.height} value={shown.rows} onChange={(to) => preview(shown.columns, to)} />
      </div>
    </Card>
  );
}

function Tuning({ app, level, edit }: CardProps) {
  const text = app.text.levelSetup;
  const rules = RULE_SETS[level.ruleSet];
  const defending = rules.hasBase;

  function override(name: keyof RuleOverrides, usual: number, [min, max]: readonly [number, number], unit = '') {
    const { [name]: value = usual, ...others } = level.overrides;
    const set = (to: number) => ({ ...level, overrides: to === usual ? others : { ...others, [name]: to } });
    return (
      <Slider
        label={text.overrides[name]}
        value={value}
        min={min}
        max={Math.max(max, value)}
        step={unit ? 25 : 1}
        format={(value) => value + unit}
        onChange={(to) => edit(name, () => set(to))}
      />
    );
  }

  return (
    <Card title={text.tuning}>
      <div>
        {override('playerSpeed', 100, RANGES['player-speed'], '%')}
        {defending && override('enemySpeed', 100, RANGES['enemy-speed'], '%')}
        {override('bulletSpeed', 100, RANGES['bullet-speed'], '%')}
        {defending && override('atOnce', rules.atOnce, RANGES['at-once'])}
        {defending && override('lives', rules.lives, [1, MOST_LIVES])}
        {defending && rules.paced && (
          <>
            <Slider
              label={text.pace}
              value={level.pace}
              min={RANGES.pace[0]}
              max={RANGES.pace[1]}
              step={1}
              format={String}
              onChange={(pace) => edit('pace', () => ({ ...level, pace }))}
            />
            <p class="note">{text.paceNote}</p>
          </>
        )}
      </div>
    </Card>
  );
}
