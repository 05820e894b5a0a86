import { EXPEDITION_HULLS, type ExpeditionHull } from '../../game/kinds.ts';
import type { App } from '../app/app.ts';
import { RewardChoice } from './rewards.tsx';

interface HullChoiceProps {
  app: App;
  value: ExpeditionHull;
  onChange(hull: ExpeditionHull): void;
}

/** The Expedition's hulls, and what the chosen one gains and gives up. The Garage must be open. */
export function HullChoice({ app, value, onChange }: HullChoiceProps) {
  const text = app.text.garage;
  const rewards = EXPEDITION_HULLS.map((name) => ({ kind: 'hull' as const, name }));
  return (
    <div class="hull-choice">
      <RewardChoice app={app} label={text.hulls} rewards={rewards} chosen={value} onChoose={onChange} />
      <p class="note" aria-live="polite">
        {text.hullWords[value].note}
      </p>
    </div>
  );
}
