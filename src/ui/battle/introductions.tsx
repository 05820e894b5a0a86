import { useSignal } from '@preact/signals';
import { isEnemyKind } from '../../game/kinds.ts';
import type { State } from '../../game/state.ts';
import { BARREL } from '../../game/terrain.ts';
import { TICKS_PER_SECOND } from '../../game/units.ts';
import { describeEncounter, type Encounter } from '../widgets/encounters.tsx';
import { useTicks, type HudProps } from './hud-hooks.ts';

const SHOWN_TICKS = 6 * TICKS_PER_SECOND;

/** Stage 1 teaches these. */
const KNOWN: readonly Encounter[] = ['clear', 'basic'];

/** What is on the field now, the most pressing first. */
function encountersIn({ setup: { level }, rules, tanks, spotter }: State): Encounter[] {
  const enemies = tanks.flatMap(({ kind }) => (isEnemyKind(kind) ? [kind] : []));
  const traits = tanks.flatMap(({ elite }) => (elite ? [elite.trait] : []));
  const balloon = spotter ? (['spotter'] as const) : [];
  return [
    level.boss ?? rules.goal,
    ...traits,
    ...balloon,
    ...enemies,
    ...(level.cells.includes(BARREL) ? (['barrel'] as const) : []),
  ];
}

/** A line beside the field for each thing that the player meets for the first time. Play never stops for it. */
export function Introductions(props: HudProps) {
  const { app, match } = props;
  // A signal, because several ticks can pass between two renders.
  const current = useSignal<{ encounter: Encounter; until: number }>();

  useTicks(props, () => {
    const { state } = match;
    if (current.value && state.tick < current.value.until) return;
    const { hintsSeen } = app.saves.settings;
    const isNew = (encounter: Encounter) => !KNOWN.includes(encounter) && !hintsSeen.includes(`met ${encounter}`);
    const encounter = state.outcome ? undefined : encountersIn(state).find(isNew);
    current.value = encounter && { encounter, until: state.tick + SHOWN_TICKS };
    if (encounter) app.changeSettings({ hintsSeen: [...hintsSeen, `met ${encounter}`] });
  });

  const shown = current.value;
  if (!shown) return null;
  const { picture, name, note } = describeEncounter(shown.encounter, app.text);
  return (
    <p key={shown.encounter} class="coach introduction" data-testid="introduction" role="status">
      {picture}
      <span>
        <b>{name}</b> {note}
      </span>
    </p>
  );
}
