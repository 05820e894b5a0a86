import type { State } from '../../game/state.ts';
import { TICKS_PER_SECOND } from '../../game/units.ts';
import type { App } from '../app/app.ts';
import { headingOf } from './heading.ts';

export const OPENING_TICKS = TICKS_PER_SECOND;

/** The battle's name as it opens, and its outcome once decided. Each has a key, so that it makes its own entrance. */
export function Banner({ app, state, subtitle }: { app: App; state: State; subtitle?: string }) {
  if (state.outcome)
    return (
      <p key="outcome" class={`banner ${state.outcome.result}`}>
        {app.text.outcomes[state.outcome.cause]}
      </p>
    );
  if (state.tick > OPENING_TICKS) return null;
  const { kind, name } = headingOf(app, state.setup);
  return (
    <p key="opening" class="banner opening" aria-hidden="true">
      <span class="label">{kind}</span>
      {name}
      <small>{subtitle}</small>
    </p>
  );
}
