import './rewards.css';
import type { ExpeditionHull } from '../../game/kinds.ts';
import { LATEST_CATALOGUE } from '../../game/upgrades/catalogue.ts';
import { nextUnlock, partsNeeded, type Reward } from '../../play/garage/unlocks.ts';
import { paintTank } from '../../render/portrait.ts';
import { partsIn } from '../../storage/garage.ts';
import type { Messages } from '../../text/messages.ts';
import type { App } from '../app/app.ts';
import { formatScore } from '../text/format.ts';
import { UpgradePicture } from '../upgrades/upgrade-card.tsx';
import { cardWords } from '../upgrades/words.ts';
import { LOCK } from '../widgets/fields.tsx';
import { Icon } from '../widgets/icon.tsx';
import { Picture } from '../widgets/picture.tsx';

export function wordsFor(reward: Reward, text: Messages): { name: string; note?: string } {
  if (reward.kind === 'upgrade') return cardWords(text, LATEST_CATALOGUE, reward.name);
  const { hullWords, paints } = text.garage;
  return reward.kind === 'hull' ? hullWords[reward.name] : { name: paints[reward.name || 'standard'] };
}

export const TankPicture = ({ hull, paint }: { hull: ExpeditionHull; paint: string }) => (
  <Picture subject={`${hull} ${paint}`} paint={(canvas) => paintTank(canvas, hull, { paint })} />
);

export function RewardPicture({ app, reward }: { app: App; reward: Reward }) {
  if (reward.kind === 'upgrade') return <UpgradePicture name={reward.name} />;
  if (reward.kind === 'paint') return <TankPicture hull="player" paint={reward.name} />;
  return <TankPicture hull={reward.name} paint={app.saves.settings.paint} />;
}

export function Price({ app, parts }: { app: App; parts: number }) {
  const text = app.text.garage;
  return (
    <small class="price" role="img" aria-label={`${app.text.locked}: ${text.parts(parts)}`}>
      <Icon path={LOCK} />
      {formatScore(parts)}
    </small>
  );
}

/** The next unlock, with how far the player has come towards it. The last `gained` parts are shown arriving. */
export function NextUnlock({ app, gained = 0 }: { app: App; gained?: number }) {
  const text = app.text.garage;
  const parts = partsIn(app.saves);
  const next = nextUnlock(parts);
  if (!next) return null;
  const { unlock, from } = next;
  const shareAt = (total: number) => Math.max(total - from, 0) / (unlock.parts - from);
  return (
    <div class="entry next-unlock" data-testid="next-unlock">
      <RewardPicture app={app} reward={unlock} />
      <span class="entry-words">
        <span class="unlock-line">
          <b>
            {text.next(wordsFor(unlock, app.text).name)} <small>{text.kinds[unlock.kind]}</small>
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

interface RewardChoiceProps<Kind extends Reward> {
  app: App;
  label: string;
  rewards: Kind[];
  chosen: string;
  onChoose(name: Kind['name']): void;
}

/** A row of paints or hulls. Those still locked show what they take. */
export function RewardChoice<Kind extends Reward>({ app, label, rewards, chosen, onChoose }: RewardChoiceProps<Kind>) {
  const parts = partsIn(app.saves);
  return (
    <div class="reward-choice" role="group" aria-label={label}>
      {rewards.map((reward) => {
        const needed = partsNeeded(reward);
        return (
          <button
            data-testid={`${reward.kind}-${reward.name}`}
            aria-pressed={reward.name === chosen}
            disabled={needed > parts}
            onClick={() => onChoose(reward.name)}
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
