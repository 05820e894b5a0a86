import type { ComponentType } from 'preact';
import { canBeWon } from '../../editor/bot-test.ts';
import { levelWithGoal, type Session } from '../../editor/session.ts';
import { clamp } from '../../game/geometry.ts';
import { GOALS, USUAL_HOLD_SECONDS } from '../../game/goals/goals.ts';
import { BOSS_KINDS, ENEMY_KINDS, type TankKind } from '../../game/kinds.ts';
import type { GoalName } from '../../game/rule-sets.ts';
import { goalOf } from '../../game/rules.ts';
import type { Level, EnemyGroup } from '../../game/setup.ts';
import { TICKS_PER_SECOND } from '../../game/units.ts';
import { isTrait, TRAIT_NAMES, type TraitName } from '../../game/upgrades/data/traits.ts';
import { HOLD_SECONDS, MAX_ENEMIES } from '../../levels/limits.ts';
import { paintElite, paintTank } from '../../render/portrait.ts';
import type { App } from '../app/app.ts';
import { useRerender } from '../app/hooks.ts';
import { formatTicks } from '../text/format.ts';
import { Choice, Slider } from '../widgets/fields.tsx';
import { IconButton } from '../widgets/icon.tsx';
import { Card } from '../widgets/page.tsx';
import { Picture } from '../widgets/picture.tsx';
import { BIN, MINUS, PLUS } from './icons.ts';

// The cards of Level setup that say what a battle for a base is fought for, and against whom.

const NEW_WAVE = 4;

/** Changes to one `subject` are undone together. */
export type Edit = (subject: string, make: () => Level) => void;

export interface CardProps {
  app: App;
  level: Level;
  edit: Edit;
}

const portrait = (kind: TankKind, trait?: TraitName) => (
  <Picture
    subject={`${kind} ${trait}`}
    paint={(canvas) => (trait ? paintElite(canvas, kind, trait) : paintTank(canvas, kind))}
  />
);

function HoldTime({ app, level, edit }: CardProps) {
  return (
    <Slider
      label={app.text.levelSetup.holdTime}
      value={level.holdSeconds ?? USUAL_HOLD_SECONDS}
      min={HOLD_SECONDS[0]}
      max={HOLD_SECONDS[1]}
      step={10}
      format={(seconds) => formatTicks(seconds * TICKS_PER_SECOND)}
      onChange={(holdSeconds) => edit('hold', () => ({ ...level, holdSeconds }))}
    />
  );
}

function BossPicker({ app, level, edit }: CardProps) {
  return (
    <>
      <div class="kinds" role="group" aria-label={app.text.goals.boss.name}>
        {BOSS_KINDS.map((boss) => (
          <button
            class="action"
            aria-pressed={boss === level.boss}
            onClick={() => edit('goal', () => ({ ...level, boss }))}
          >
            {portrait(boss)}
            <small>{app.text.attackers[boss]}</small>
          </button>
        ))}
      </div>
      <p class="note">{app.text.encounters[level.boss!]}</p>
    </>
  );
}

type DefenceGoal = Exclude<GoalName, 'kills' | 'teams'>;

/** What choosing each goal writes into the level, and what more there is to choose. */
const GOAL_CHOICES: Record<
  DefenceGoal,
  { fields: Parameters<typeof levelWithGoal>[1]; Details?: ComponentType<CardProps> }
> = {
  clear: { fields: {} },
  hold: { fields: { goal: 'hold' }, Details: HoldTime },
  demolish: { fields: { goal: 'demolish' } },
  escort: { fields: { goal: 'escort' } },
  boss: { fields: { boss: BOSS_KINDS[0] }, Details: BossPicker },
};

export function Goal({ app, session, edit }: { app: App; session: Session; edit: Edit }) {
  const text = app.text.levelSetup;
  const words = app.text.goals;
  const current = goalOf(session.level) as DefenceGoal;
  const { Details } = GOAL_CHOICES[current];
  const options = Object.fromEntries(Object.keys(GOAL_CHOICES).map((name) => [name, words[name as DefenceGoal].name]));
  function choose(chosen: DefenceGoal) {
    if (chosen !== current) edit('goal', () => levelWithGoal(session, GOAL_CHOICES[chosen].fields));
  }
  return (
    <Card>
      <Choice label={text.goal} options={options as Record<DefenceGoal, string>} value={current} onChange={choose} />
      <p class="note">{text.goalNotes[current]}</p>
      {Details && <Details app={app} level={session.level} edit={edit} />}
    </Card>
  );
}

export function Enemies({ app, level, edit }: CardProps) {
  const text = app.text.levelSetup;
  const names = app.text.attackers;
  const rerender = useRerender();
  const waves = level.enemies;
  const total = waves.reduce((sum, { count }) => sum + count, 0);
  const spare = MAX_ENEMIES - total;
  const setWaves = (enemies: EnemyGroup[]) =>
    edit('enemies', () => ({ ...level, enemies: enemies.filter(({ count }) => count > 0) }));
  const setCount = (wave: EnemyGroup, count: number) =>
    setWaves(waves.map((each) => (each === wave ? { ...wave, count: clamp(count, 0, wave.count + spare) } : each)));
  function setTrait(wave: EnemyGroup, trait: string) {
    const changed = { kind: wave.kind, count: wave.count, ...(isTrait(trait) && { trait }) };
    setWaves(waves.map((each) => (each === wave ? changed : each)));
  }
  const order = GOALS[goalOf(level)].endless ? text.inOrderForEver : text.inOrder;

  // At once, since leaving by Back never blurs the field. An empty field is only on its way to another number.
  function onTyped(wave: EnemyGroup, { valueAsNumber: count }: HTMLInputElement) {
    if (count >= 1) setCount(wave, Math.round(count));
  }

  return (
    <Card title={text.enemies({ count: total, most: MAX_ENEMIES })}>
      <p class="note">{total > 0 ? order : canBeWon(level) ? text.noEnemies : text.practice}</p>
      {waves.map((wave) => (
        <div class="wave" role="group" aria-label={names[wave.kind]}>
          {portrait(wave.kind, wave.trait)}
          <span>
            {names[wave.kind]}
            <small class="note">{wave.trait ? app.text.traits[wave.trait].note : app.text.encounters[wave.kind]}</small>
          </span>
          <select
            aria-label={text.trait}
            value={wave.trait ?? ''}
            onChange={({ currentTarget }) => setTrait(wave, currentTarget.value)}
          >
            <option value="">{text.noTrait}</option>
            {TRAIT_NAMES.map((trait) => (
              <option value={trait}>{app.text.encounters.elite(app.text.traits[trait].name)}</option>
            ))}
          </select>
          <IconButton
            icon={wave.count > 1 ? MINUS : BIN}
            label={text.fewer}
            onClick={() => setCount(wave, wave.count - 1)}
          />
          <input
            type="number"
            inputMode="numeric"
            aria-label={text.count}
            value={wave.count}
            onInput={({ currentTarget }) => onTyped(wave, currentTarget)}
            onBlur={({ currentTarget }) => (currentTarget.valueAsNumber === 0 ? setCount(wave, 0) : rerender())}
          />
          <IconButton
            icon={PLUS}
            label={text.more}
            disabled={spare < 1}
            onClick={() => setCount(wave, wave.count + 1)}
          />
        </div>
      ))}
      <div class="kinds">
        {ENEMY_KINDS.map((kind) => (
          <button
            class="action"
            disabled={spare < 1}
            onClick={() => setWaves([...waves, { kind, count: Math.min(NEW_WAVE, spare) }])}
          >
            {portrait(kind)}
            <small>+ {names[kind]}</small>
          </button>
        ))}
      </div>
    </Card>
  );
}
