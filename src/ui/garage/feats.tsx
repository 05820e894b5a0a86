import './feats.css';
import { FEATS, type Feat } from '../../play/garage/feats.ts';
import { measured } from '../../play/garage/measures.ts';
import { featsAhead, isOpen, shareOf, type Progress } from '../../play/garage/progress.ts';
import { partsNeeded } from '../../play/garage/unlocks.ts';
import { progressIn } from '../../storage/garage.ts';
import type { App } from '../app/app.ts';
import { formatScore } from '../text/format.ts';
import { Icon } from '../widgets/icon.tsx';
import { CHECK } from '../widgets/icons.ts';
import { Card } from '../widgets/page.tsx';
import { GarageNews } from './battle.tsx';
import { describeFeat, kindOf, wordsFor } from './words.ts';
import { RewardPicture } from './rewards.tsx';

/** Its reward, what it asks and how far the player has come. */
export function FeatEntry({ app, progress, feat }: { app: App; progress: Progress; feat: Feat }) {
  const { text } = app;
  const { reward, measure, goal } = feat;
  const isDone = isOpen(progress, reward);
  const parts = isDone ? 0 : partsNeeded(reward);
  return (
    <div class="entry feat" data-feat={reward.name} data-done={isDone}>
      <RewardPicture app={app} reward={reward} />
      <span class="entry-words">
        <span class="unlock-line">
          <b>
            {wordsFor(reward, text).name} <small>{kindOf(reward, text)}</small>
          </b>
          {isDone ? (
            <span role="img" aria-label={text.feats.done}>
              <Icon path={CHECK} />
            </span>
          ) : (
            <small>
              {formatScore(measured(progress.garage, measure))} / {formatScore(goal)}
            </small>
          )}
        </span>
        <small>
          {describeFeat(text, feat)} {parts > 0 && text.feats.orParts(parts)}
        </small>
        {!isDone && <i class="unlock-bar" style={{ '--from': 0, '--to': shareOf(progress.garage, feat) }} />}
      </span>
    </div>
  );
}

/** The nearest few. */
export function NextFeats({ app, count }: { app: App; count: number }) {
  const progress = progressIn(app.saves);
  const feats = featsAhead(progress).slice(0, count);
  return (
    <>
      {feats.map((feat) => (
        <FeatEntry key={feat.reward.name} app={app} progress={progress} feat={feat} />
      ))}
    </>
  );
}

/** For a run's ending: what it has unlocked, or else the nearest feat. */
export const RunNews = ({ app, occasion }: { app: App; occasion: object }) => (
  <GarageNews app={app} occasion={occasion}>
    <NextFeats app={app} count={1} />
  </GarageNews>
);

export function Feats({ app }: { app: App }) {
  const progress = progressIn(app.saves);
  const ahead = featsAhead(progress);
  const done = FEATS.filter((feat) => !ahead.includes(feat));
  return (
    <>
      <Card title={`${app.text.feats.title} ${done.length} / ${FEATS.length}`}>
        <div class="entries">
          {[...ahead, ...done].map((feat) => (
            <FeatEntry key={feat.reward.name} app={app} progress={progress} feat={feat} />
          ))}
        </div>
      </Card>
      <p class="note">{app.text.feats.note}</p>
    </>
  );
}
