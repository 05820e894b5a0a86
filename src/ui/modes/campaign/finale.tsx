import { useLayoutEffect } from 'preact/hooks';
import type { State } from '../../../game/state.ts';
import { STAGE_COUNT } from '../../../levels/stages.ts';
import { paintTank } from '../../../render/portrait.ts';
import type { App } from '../../app/app.ts';
import { formatScore, scoreOf } from '../../text/format.ts';
import { focusOnShow } from '../../app/focus-on-show.ts';
import { MEDALS, medalsIn } from '../../widgets/medals.tsx';
import { Picture } from '../../widgets/picture.tsx';
import { RESULT_TEXT } from '../../result/text.ts';

/** The end of the campaign. */
export function Finale({ app, state }: { app: App; state: State }) {
  const { ending, menu } = RESULT_TEXT[app.language];
  const medals = Object.values(app.saves.records.campaign.solo[state.setup.difficulty]).flatMap(medalsIn).length;
  useLayoutEffect(() => {
    app.audio.setMusic('title');
    return () => app.audio.setMusic(null);
  }, []);

  return (
    <main class="screen finale">
      <Picture class="finale-tank" paint={(canvas) => paintTank(canvas, 'player', { stars: 3 })} />
      <div>
        <h1>{ending.title}</h1>
        <p>{ending.story}</p>
        <div class="finale-figures">
          <p class="figure">
            <span class="label">{app.text.score}</span> <b>{formatScore(scoreOf(state))}</b>
          </p>
          <p class="figure">
            <span class="label">{ending.medals}</span>{' '}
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
