import './summary.css';
import type { Catalogue } from '../../../game/upgrades/catalogue.ts';
import type { Setup } from '../../../game/setup.ts';
import type { App } from '../../app/app.ts';
import { BuildList } from '../../upgrades/upgrade-card.tsx';

// A run in short, on its screen and in its result.

/** A row of labelled stats, of which the first stands out. */
export function Stats({ stats }: { stats: readonly (readonly [label: string, value: string | number])[] }) {
  return (
    <div class="run-stats">
      {stats.map(([label, value], place) => (
        <p class={place === 0 ? 'chief' : ''}>
          <span class="label">{label}</span> <b>{value}</b>
        </p>
      ))}
    </div>
  );
}

/** What each of a run's tanks holds, in short. */
export function Builds({ app: { text }, catalogue, seats }: { app: App; catalogue: Catalogue; seats: Setup['seats'] }) {
  return (
    <div class={seats.length > 1 ? 'builds several' : 'builds'}>
      {seats.map(({ upgrades = [], wingman, name }, number) => (
        <div>
          {seats.length > 1 && (
            <h3 class="label">{name || (wingman ? text.result.wingman : text.player(number + 1))}</h3>
          )}
          <BuildList text={text} catalogue={catalogue} held={upgrades} />
        </div>
      ))}
    </div>
  );
}
