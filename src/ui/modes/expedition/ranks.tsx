import { EXPEDITION_HULLS, type ExpeditionHull } from '../../../game/kinds.ts';
import { RANKS, type Rank } from '../../../modes/expedition/ranks.ts';
import { hasWonRank, ranksWonIn } from '../../../play/garage/collection.ts';
import { isOpen } from '../../../play/garage/progress.ts';
import { progressIn } from '../../../storage/garage.ts';
import type { App } from '../../app/app.ts';
import { TankPicture } from '../../garage/rewards.tsx';
import { LOCK } from '../../widgets/fields.tsx';
import { Icon } from '../../widgets/icon.tsx';
import { STAR } from '../../widgets/icons.ts';
import { Card } from '../../widgets/page.tsx';

/** A star marks each that this tank has won. */
export function RankChoice({ app, hull, rank: chosen }: { app: App; hull: ExpeditionHull; rank: Rank }) {
  const text = app.text.expedition;
  const { garage, rank: highest } = progressIn(app.saves);
  return (
    <div class="rank-choice" role="group" aria-label={text.ranks}>
      {RANKS.map((rank) => (
        <button
          aria-label={text.rank(rank)}
          aria-pressed={rank === chosen}
          disabled={rank > highest}
          onClick={() => app.saves.changeChoices('expedition', { rank })}
        >
          {rank > highest ? <Icon path={LOCK} /> : rank}
          {hasWonRank(garage, hull, rank) && <Icon path={STAR} filled />}
        </button>
      ))}
    </div>
  );
}

export function RankGrid({ app }: { app: App }) {
  const { text } = app;
  const progress = progressIn(app.saves);
  const count = `${ranksWonIn(progress.garage).length} / ${EXPEDITION_HULLS.length * RANKS.length}`;
  return (
    <Card title={`${text.collection.ranksWon} ${count}`}>
      <table class="rank-grid" data-testid="rank-grid">
        <thead>
          <tr>
            <td />
            {RANKS.map((rank) => (
              <th scope="col">{rank}</th>
            ))}
          </tr>
        </thead>
        <tbody>
          {EXPEDITION_HULLS.map((name) => (
            <tr data-locked={!isOpen(progress, { kind: 'hull', name })}>
              <th scope="row">
                <TankPicture hull={name} paint={app.saves.settings.paint} />
                <span>{text.garage.hullWords[name].name}</span>
              </th>
              {RANKS.map((rank) =>
                hasWonRank(progress.garage, name, rank) ? (
                  <td data-won={`${name} ${rank}`} aria-label={text.history.won}>
                    <Icon path={STAR} filled />
                  </td>
                ) : (
                  <td />
                ),
              )}
            </tr>
          ))}
        </tbody>
      </table>
    </Card>
  );
}
