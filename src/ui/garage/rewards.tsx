import './rewards.css';
import type { ExpeditionHull } from '../../game/kinds.ts';
import { isOpen } from '../../play/garage/progress.ts';
import { nextUnlock, PAINTS, partsNeeded, type Reward } from '../../play/garage/unlocks.ts';
import { paintTank } from '../../render/portrait.ts';
import { partsIn, progressIn } from '../../storage/garage.ts';
import type { App } from '../app/app.ts';
import { formatScore } from '../text/format.ts';
import { UpgradePicture } from '../upgrades/upgrade-card.tsx';
import { LOCK } from '../widgets/fields.tsx';
import { Icon } from '../widgets/icon.tsx';
import { Picture } from '../widgets/picture.tsx';
import { kindOf, wordsFor } from './words.ts';

export const TankPicture = ({ hull, paint }: { hull: ExpeditionHull; paint: string }) => (
  <Picture subject={`${hull} ${paint}`} paint={(canvas) => paintTank(canvas, hull, { paint })} />
);

export function RewardPicture({ app, reward }: { app: App; reward: Reward }) {
  if (reward.kind === 'upgrade') return <UpgradePicture name={reward.name} />;
  if (reward.kind === 'paint') return <TankPicture hull="player" paint={reward.name} />;
  return <TankPicture hull={reward.name} paint={app.saves.settings.paint} />;
}

function Price({ app, parts }: { app: App; parts: number }) {
  const text = app.text.garage;
  return (
    <small class="parts-needed" role="img" aria-label={text.lockedPaint(parts)}>
      <Icon path={LOCK} />
      {formatScore(parts)}
    </small>
  );
}

/** The next unlock, with how far the player has come towards it. The last `gained` parts are shown arriving. */
export function NextUnlock({ app, gained = 0 }: { app: App; gained?: number }) {
  const text = app.text.garage;
  const progress = progressIn(app.saves);
  const { parts } = progress;
  const next = nextUnlock(parts, (reward) => isOpen(progress, reward));
  if (!next) return null;
  const { unlock, from } = next;
  const shareAt = (total: number) => Math.max(total - from, 0) / (unlock.parts - from);
  return (
    <div class="entry next-unlock" data-testid="next-unlock">
      <RewardPicture app={app} reward={unlock} />
      <span class="entry-words">
        <span class="unlock-line">
          <b>
            {text.next(wordsFor(unlock, app.text).name)} <small>{kindOf(unlock, app.text)}</small>
          </b>
          <small>
            {gained > 0 && <ins>+{text.parts(gained)} · </ins>}
            {text.toGo(unlock.parts - parts)}
          </small>
        </span>
        <i class="unlock-bar" style={{ '--from': shareAt(parts - gained), '--to': shareAt(parts) }} />
      </span>
    </div>
  );
}

/** Those still locked show what they take. */
export function PaintChoice({ app }: { app: App }) {
  const parts = partsIn(app.saves);
  return (
    <div class="reward-choice" role="group" aria-label={app.text.garage.paint}>
      {PAINTS.map((name) => {
        const reward = { kind: 'paint' as const, name };
        const needed = partsNeeded(reward);
        return (
          <button
            data-testid={`paint-${name}`}
            aria-pressed={name === app.saves.settings.paint}
            disabled={needed > parts}
            onClick={() => app.changeSettings({ paint: name })}
          >
            <RewardPicture app={app} reward={reward} />
            {wordsFor(reward, app.text).name}
            {needed > parts && <Price app={app} parts={needed} />}
          </button>
        );
      })}
    </div>
  );
}
