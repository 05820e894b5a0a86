import { useRef, useState } from 'preact/hooks';
import { catalogueOf } from '../../../game/upgrades/catalogue.ts';
import type { ModeName } from '../../../modes/mode.ts';
import { advance, canReroll, turnOf, type RunAction } from '../../../modes/runs/advance.ts';
import { planOf } from '../../../modes/runs/battles.ts';
import { skipToBattle } from '../../../modes/runs/default-choices.ts';
import { totalScore } from '../../../modes/runs/results.ts';
import { isChoosing, isInBattle, type Run } from '../../../modes/runs/run.ts';
import { beginBattle } from '../../../play/local-match.ts';
import { paintTank } from '../../../render/portrait.ts';
import { waitBriefly } from '../../../storage/store.ts';
import type { App } from '../../app/app.ts';
import { focusOnShow } from '../../app/focus.ts';
import { useTune } from '../../app/use-tune.ts';
import { openBattle } from '../../battle/launch.tsx';
import type { BattleSession } from '../../battle/views.ts';
import { unlockIn, UnlockLine } from '../../garage/battle.tsx';
import { MoreButtons } from '../../result/result.tsx';
import { formatScore } from '../../text/format.ts';
import { BuildList } from '../../upgrades/upgrade-card.tsx';
import { Dialog } from '../../widgets/dialog.tsx';
import { Picture } from '../../widgets/picture.tsx';
import { Cards } from './cards.tsx';
import { RouteStrip } from './route.tsx';

/** Opens the battle at the run's stop. */
export const startBattle = (app: App, mode: ModeName, run: Run, replacedId?: string) =>
  openBattle(app, beginBattle(planOf(mode, run)), replacedId);

interface CardChoiceProps {
  app: App;
  mode: ModeName;
  run: Run;
  /** The battle just won, if it is still there to be watched or shared. */
  session?: BattleSession;
  title?: string;
}

/** Between two battles: each person in turn takes a card, and the last one's choice starts the next battle. */
export function CardChoice({ app, mode, run: live, session, title }: CardChoiceProps) {
  const text = app.text.run;
  const hasChanged = useRef(false);
  // The last hand stays on show, and spent, while the next battle opens.
  const [spent, setSpent] = useState<Run | null>(null);
  const run = spent ?? live;
  const people = [...run.members.keys()].filter((seat) => !run.members[seat]!.seat.wingman);
  const unlock = session && unlockIn({ app, session });
  const seat = isChoosing(run) ? run.members.findIndex(({ offer }) => offer.length > 0) : people.at(-1)!;
  const { offer, rerolls, seat: own } = run.members[seat]!;
  const paint = seat === 0 ? app.saves.settings.paint : undefined;

  useTune(app, 'route');

  async function goOn() {
    void app.saves.changeRun(mode, run, skipToBattle);
    const latest = app.saves.latestRun(mode, run);
    if (isInBattle(latest)) await startBattle(app, mode, latest, session?.match.id);
  }

  async function choose(action: RunAction) {
    const before = app.saves.latestRun(mode, run);
    const after = advance(before, action);
    if (after === before) return;
    hasChanged.current = true;
    app.audio.play('medal');
    const written = app.saves.changeRun(mode, run, (latest) => advance(latest, action));
    if (isChoosing(after)) return;
    setSpent(run);
    // If another tab has chosen first, the write brings its choice here.
    await waitBriefly(written);
    // Should the next battle fail to open, the button for it is shown.
    await goOn().finally(() => setSpent(null));
  }

  // A dialog for each hand of cards, so that the rest of a double tap never falls on the next hand.
  return (
    <Dialog
      key={`${run.results.length} ${seat} ${rerolls}`}
      title={title ?? text.battleWon(run.results.length)}
      class={`card-choice ${hasChanged.current ? 'again' : ''} ${seat === 1 && offer.length > 0 ? 'second' : ''}`}
    >
      {unlock ? <UnlockLine app={app} unlock={unlock} /> : <RouteStrip app={app} run={run} />}
      <div class="chooser">
        <Picture subject={seat} paint={(canvas) => paintTank(canvas, own.hull, { ...own, paint })} />
        <b role="img" aria-label={app.text.lives(own.lives)}>
          ×{own.lives}
        </b>
        <h3>{offer.length > 0 && (people.length > 1 ? text.chooseFor(app.text.player(seat + 1)) : text.choose)}</h3>
        <b aria-label={`${app.text.score} ${totalScore(run.results)}`}>{formatScore(totalScore(run.results))}</b>
      </div>
      {offer.length > 0 ? (
        <Cards
          text={app.text}
          catalogue={catalogueOf(run)}
          held={own.upgrades}
          offer={offer}
          rerolls={canReroll(run, seat) ? rerolls : 0}
          onPick={(card) => choose({ type: 'take', card, ...turnOf(run, seat) })}
          onReroll={() => choose({ type: 'reroll', ...turnOf(run, seat) })}
        />
      ) : (
        <button ref={focusOnShow} class="primary" data-testid="next" onClick={goOn}>
          {text.nextBattle}
        </button>
      )}
      <BuildList text={app.text} catalogue={catalogueOf(run)} held={own.upgrades} />
      <footer class="result-more">
        {session ? (
          <MoreButtons app={app} session={session} />
        ) : (
          <button data-testid="menu" onClick={app.close}>
            {app.text.result.menu}
          </button>
        )}
      </footer>
    </Dialog>
  );
}
