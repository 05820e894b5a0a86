import './hull-choice.css';
import { useState } from 'preact/hooks';
import { EXPEDITION_HULLS, type ExpeditionHull } from '../../game/kinds.ts';
import { featFor } from '../../play/garage/feats.ts';
import { isOpen } from '../../play/garage/progress.ts';
import { progressIn } from '../../storage/garage.ts';
import type { App } from '../app/app.ts';
import { LOCK } from '../widgets/fields.tsx';
import { Icon } from '../widgets/icon.tsx';
import { FeatEntry } from './feats.tsx';
import { TankPicture } from './rewards.tsx';
import { TankStand } from './tank-stand.tsx';

interface HullChoiceProps {
  app: App;
  value: ExpeditionHull;
  onChange(hull: ExpeditionHull): void;
}

/** The twelve tanks, with the rule and pilot of the last one tapped. A locked one shows its feat, and is not chosen. */
export function HullChoice({ app, value, onChange }: HullChoiceProps) {
  const { text } = app;
  const progress = progressIn(app.saves);
  const [peeked, setPeeked] = useState<ExpeditionHull | null>(null);
  return (
    <div class="hull-choice">
      <div class="hull-story" aria-live="polite">
        <TankStand app={app} hull={peeked ?? value}>
          {peeked && <FeatEntry app={app} progress={progress} feat={featFor({ kind: 'hull', name: peeked })!} />}
        </TankStand>
      </div>
      <div class="hull-tiles" role="group" aria-label={text.garage.hulls}>
        {EXPEDITION_HULLS.map((name) => {
          const isLocked = !isOpen(progress, { kind: 'hull', name });
          const label = text.garage.hullWords[name].name;
          function tap() {
            setPeeked(isLocked ? name : null);
            if (!isLocked) onChange(name);
          }
          return (
            <button
              data-testid={`hull-${name}`}
              data-locked={isLocked}
              data-shown={name === peeked}
              aria-label={isLocked ? text.garage.lockedTank(label) : label}
              aria-pressed={name === value}
              onClick={tap}
            >
              <TankPicture hull={name} paint={app.saves.settings.paint} />
              {isLocked && <Icon path={LOCK} />}
            </button>
          );
        })}
      </div>
    </div>
  );
}
