import { useLayoutEffect, useRef } from 'preact/hooks';
import { totalScore } from '../../../modes/runs/results.ts';
import { canReroll, isChoosing, reroll, take, type Run } from '../../../modes/runs/run.ts';
import { paintTank } from '../../../render/portrait.ts';
import { focusOnShow } from '../../app/focus.ts';
import { useRerender } from '../../app/hooks.ts';
import type { SessionProps } from '../../battle/views.ts';
import { unlockIn, UnlockLine } from '../../garage/battle.tsx';
import { MoreButtons, useIsNewResult } from '../../result/result.tsx';
import { formatScore } from '../../text/format.ts';
import { BuildList } from '../../upgrades/upgrade-card.tsx';
import { Dialog } from '../../widgets/dialog.tsx';
import { Picture } from '../../widgets/picture.tsx';
import { Cards } from './cards.tsx';
import { RouteStrip } from './route.tsx';
import { runAfter } from './saved-run.ts';
import { RUN_TEXT } from './text.ts';

/** Between two battles: each person in turn takes a card, and the last one's choice starts the next battle. */
export function CardChoice({ app, session, title }: SessionProps & { title?: string }) {
  const { language } = app;
  const text = RUN_TEXT[language];
  const { localSeats } = session.match;
  const rerender = useRerender();
  const isNew = useIsNewResult(session.match.state);
  const hasChanged = useRef(false);
  const run = runAfter(session);
  const unlock = unlockIn({ app, session });
  const seat = isChoosing(run) ? run.members.findIndex(({ offer }) => offer.length > 0) : localSeats.at(-1)!;
  const { offer, rerolls, seat: own } = run.members[seat]!;
  const paint = seat === 0 ? app.saves.settings.paint : undefined;

  useLayoutEffect(() => {
    if (isNew) app.audio.setMusic('won');
    return () => app.audio.setMusic(null);
  }, []);

  async function change(changed: Run) {
    // The last hand stays on show, and spent, while the next battle opens.
    if (!isChoosing(runAfter(session))) return;
    session.saveData(changed);
    hasChanged.current = true;
    app.audio.play('medal');
    // Should the next battle fail to open, the button for it is shown.
    try {
      if (!isChoosing(changed)) await session.goOn();
    } finally {
      rerender();
    }
  }

  // A dialog for each hand of cards, so that the rest of a double tap never falls on the next hand.
  return (
    <Dialog
      key={`${seat} ${rerolls}`}
      title={title ?? text.battleWon(run.results.length)}
      class={`card-choice ${hasChanged.current ? 'again' : ''} ${seat === 1 && offer.length > 0 ? 'second' : ''}`}
    >
      {unlock ? <UnlockLine app={app} unlock={unlock} /> : <RouteStrip app={app} run={run} />}
      <div class="chooser">
        <Picture subject={seat} paint={(canvas) => paintTank(canvas, own.hull, { ...own, paint })} />
        <b role="img" aria-label={app.text.lives(own.lives)}>
          ×{own.lives}
        </b>
        <h3>{offer.length > 0 && (localSeats.length > 1 ? text.chooseFor(app.text.player(seat + 1)) : text.choose)}</h3>
        <b aria-label={`${app.text.score} ${totalScore(run.results)}`}>{formatScore(totalScore(run.results))}</b>
      </div>
      {offer.length > 0 ? (
        <Cards
          language={language}
          edition={run.edition}
          held={own.upgrades}
          offer={offer}
          rerolls={canReroll(run, seat) ? rerolls : 0}
          onPick={(name) => change(take(run, seat, name))}
          onReroll={() => change(reroll(run, seat))}
        />
      ) : (
        <button ref={focusOnShow} class="primary" data-testid="next" onClick={session.goOn}>
          {text.nextBattle}
        </button>
      )}
      <BuildList language={language} edition={run.edition} held={own.upgrades} />
      <footer class="result-more">
        <MoreButtons app={app} session={session} />
      </footer>
    </Dialog>
  );
}
