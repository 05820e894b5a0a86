import './finale.css';
import type { State } from '../../../game/state.ts';
import { STAGE_COUNT } from '../../../levels/stages.ts';
import { allProgress, countMedals } from '../../../modes/progress.ts';
import { paintTank } from '../../../render/portrait.ts';
import type { App } from '../../app/app.ts';
import { formatScore, scoreOf } from '../../text/format.ts';
import { focusOnShow } from '../../app/focus.ts';
import { useTune } from '../../app/use-tune.ts';
import { MEDALS } from '../../widgets/medals.tsx';
import { Picture } from '../../widgets/picture.tsx';

/** Shows the end of the campaign, in its last battle's place. */
export function showFinale(app: App, state: State): void {
  app.replace({ name: 'ending', view: () => <Finale app={app} state={state} /> });
}

function Finale({ app, state }: { app: App; state: State }) {
  const ending = app.text.finale;
  const { warOver, menu } = app.text.result;
  const medals = countMedals(allProgress(app.saves.records.campaign));
  useTune(app, 'title');

  return (
    <main class="screen finale">
      <Picture
        class="finale-tank"
        paint={(canvas) => paintTank(canvas, 'player', { stars: 3, paint: app.saves.settings.paint })}
      />
      <div>
        <h1>{warOver}</h1>
        <p>{ending.story}</p>
        <div class="finale-stats">
          <p class="readout">
            <span class="label">{app.text.score}</span> <b>{formatScore(scoreOf(state))}</b>
          </p>
          <p class="readout">
            <span class="label">{app.text.medals.title}</span>{' '}
            <b>
              {medals} / {STAGE_COUNT * MEDALS.length}
            </b>
          </p>
        </div>
        <p class="result-note">{ending.more}</p>
        <button ref={focusOnShow} class="primary" data-testid="menu" onClick={app.close}>
          {menu}
        </button>
      </div>
    </main>
  );
}
