import './goal-reminder.css';
import type { State } from '../../game/state.ts';
import type { App } from '../app/app.ts';
import { describeEncounter } from '../widgets/encounters.tsx';

/** How this battle is won, for whoever missed its introduction. To destroy every enemy needs no telling. */
export function GoalReminder({ app, state: { setup, rules } }: { app: App; state: State }) {
  const encounter = setup.level.boss ?? rules.goal;
  if (encounter === 'clear') return null;
  const { name, note } = describeEncounter(encounter, app.text);
  return (
    <p class="goal-reminder" data-testid="goal-reminder">
      <b>{name}</b> {note}
    </p>
  );
}
