import '../../widgets/page.css';
import './stop-screen.css';
import type { ComponentChildren } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { UpgradeName } from '../../../game/upgrades/catalogue.ts';
import { PASS_SCRAP, rerollPrice } from '../../../modes/expedition/prices.ts';
import { canReroll, type Choice } from '../../../modes/runs/advance.ts';
import { isBattle } from '../../../modes/runs/route.ts';
import { hasMap, stopOf } from '../../../modes/runs/run.ts';
import { useBackStep } from '../../app/hooks.ts';
import { useTune } from '../../app/use-tune.ts';
import { Icon, IconButton } from '../../widgets/icon.tsx';
import { BACK } from '../../widgets/icons.ts';
import { useOverflow } from '../../widgets/use-overflow.ts';
import { actAhead, ActMap, type DoorProps } from './act-map.tsx';
import { BargainOutcomes, Bargains } from './bargains.tsx';
import { BuildBar, BuildSheet, SwapSheet } from './build.tsx';
import { FittedTankPicture } from './fitted-tank.tsx';
import { Hand } from './hand.tsx';
import { REDEAL } from './icons.ts';
import { RouteStrip } from './route.tsx';
import { Shop } from './shop.tsx';
import { hasTwoPeople, nameOfSeat, type CardChoice, type Exit, type SeatProps, type StopProps } from './stop-props.ts';
import { Price, Stores } from './stores.tsx';

/** The focus waits until the cards are dealt, or else the rest of a double press would take the first one unseen. */
const DEALING_MS = 400;

type View = 'hand' | 'shop' | 'repair' | 'event' | 'map';
/** What may lie over a stop: the build, or the question of what to sell for a card. */
type Sheet = 'build' | { card: UpgradeName; choice: CardChoice };

interface StopScreenProps extends StopProps, DoorProps {
  /** In place of the stop's own. */
  title?: string;
  exit: Exit;
  /** Buttons for the battle just won. */
  battleActions?: ComponentChildren;
  /** Whom or what the room waits for. */
  status?: ComponentChildren;
}

function viewOf({ run, seat }: SeatProps): View {
  const { offer, visit } = run.members[seat]!;
  return offer.length > 0 ? 'hand' : visit ? (stopOf(run).kind as View) : 'map';
}

function titleOf({ app: { text }, run }: SeatProps, view: View): string {
  const stop = stopOf(run);
  if (view === 'map') return text.stops.act(actAhead(run) + 1);
  if (stop.kind === 'event') return text.events[stop.event].name;
  return isBattle(stop) ? text.run.battleWon(run.results.length) : text.stops.kinds[stop.kind];
}

/** All that one person sees and does between two battles. */
export function StopScreen(props: StopScreenProps) {
  const view = viewOf(props);
  useTune(props.app, view === 'shop' ? 'shop' : 'route');
  return (
    <div class="veil">
      <StopDialog key={`${props.run.path.length} ${props.seat} ${view}`} {...props} view={view} />
    </div>
  );
}

function StopDialog(props: StopScreenProps & { view: View }) {
  const { app, run, seat, view, exit } = props;
  const { text } = app;
  const { turn, seat: own } = run.members[seat]!;
  const [sheet, setSheet] = useState<Sheet | null>(null);
  const closeSheet = () => setSheet(null);
  const dialog = useRef<HTMLDialogElement>(null);
  const title = props.title ?? titleOf(props, view);

  useOverflow(dialog);
  useBackStep(app, sheet ? closeSheet : null);
  useLayoutEffect(() => {
    const timer = setTimeout(() => {
      if (document.activeElement?.matches('button:enabled')) return;
      // Where a press would spend or sell, the focus is on the way out.
      const isChosenHere = !sheet && (view === 'hand' || view === 'map');
      const first = isChosenHere ? '.page-body button:enabled' : 'footer > :last-child';
      dialog.current!.querySelector<HTMLElement>(first)?.focus({ preventScroll: true });
    }, DEALING_MS);
    return () => clearTimeout(timer);
  }, [turn, sheet]);

  function choose(choice: Choice) {
    app.audio.play(choice.type === 'pass' || choice.type === 'reroll' ? 'select' : 'medal');
    if (sheet !== 'build') closeSheet();
    props.choose(choice);
  }
  function onKeyDown(event: KeyboardEvent) {
    if (!sheet || event.key !== 'Escape') return;
    event.preventDefault();
    closeSheet();
  }
  const stop = {
    app,
    run,
    seat,
    choose,
    askToSwap: (card: UpgradeName, choice: CardChoice) => setSheet({ card, choice }),
  };

  function content() {
    if (sheet) return sheet === 'build' ? <BuildSheet {...stop} /> : <SwapSheet {...stop} {...sheet} />;
    if (view === 'map') return <ActMap {...stop} onDoor={props.onDoor} votes={props.votes} />;
    return view === 'hand' ? <Hand {...stop} /> : view === 'shop' ? <Shop {...stop} /> : <Bargains {...stop} />;
  }

  return (
    <dialog
      ref={dialog}
      open
      class="stop"
      aria-label={title}
      data-view={view}
      data-seat={seat}
      data-sheet={Boolean(sheet)}
      onKeyDown={onKeyDown}
    >
      <i key={`${turn} ${Boolean(sheet)}`} hidden data-arrival />
      <header>
        <IconButton icon={BACK} label={exit.label} data-testid={exit.testId} onClick={exit.go} />
        <h2 class="headline">{title}</h2>
        {isBattle(stopOf(run)) && props.battleActions}
      </header>
      <div class="stop-holder">
        <FittedTankPicture {...stop} />
        <h3>{hasTwoPeople(run) ? nameOfSeat(text, own, seat) : text.stops.prompts[view]}</h3>
        <Stores {...stop} />
      </div>
      <div class="stop-notes">
        {!hasMap(run) && <RouteStrip app={app} run={run} />}
        <BargainOutcomes {...stop} />
        {props.status}
      </div>
      <div
        key={Boolean(sheet)}
        class="page-body"
        role="region"
        aria-label={text.stops.prompts[view]}
        tabIndex={sheet === 'build' ? 0 : undefined}
      >
        {content()}
      </div>
      <div class="more-below" />
      {!sheet && <BuildBar {...stop} onOpen={() => setSheet('build')} />}
      <footer key={`footer ${Boolean(sheet)}`}>
        {sheet ? (
          <button data-testid="cancel" onClick={closeSheet}>
            {sheet === 'build' ? text.back : text.cancel}
          </button>
        ) : (
          <WaysOn {...stop} view={view} />
        )}
      </footer>
    </dialog>
  );
}

function WaysOn({ app: { text }, run, seat, choose, view }: StopProps & { view: View }) {
  const { rerolls } = run.members[seat]!;
  const isDealt = view === 'hand' || view === 'shop';
  return (
    <>
      {isDealt && (hasMap(run) || canReroll(run, seat)) && (
        <button data-testid="reroll" disabled={!canReroll(run, seat)} onClick={() => choose({ type: 'reroll' })}>
          <Icon path={REDEAL} />
          {text.stops.reroll}
          {rerolls > 0 ? <span class="chip">×{rerolls}</span> : <Price text={text} scrap={rerollPrice(run, seat)} />}
        </button>
      )}
      {view !== 'map' && hasMap(run) && (
        <button class={view === 'shop' ? 'primary' : ''} data-testid="next" onClick={() => choose({ type: 'pass' })}>
          {view === 'hand' ? text.stops.skip : view === 'shop' ? text.stops.leave : text.stops.walkOn}
          {view === 'hand' && <Price text={text} scrap={PASS_SCRAP} isGain />}
        </button>
      )}
    </>
  );
}
