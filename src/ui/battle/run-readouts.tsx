// What only a run's HUD shows: scrap, and the hits that the tank and the base can still take.
import './run-readouts.css';
import { specOf, tankOf } from '../../game/queries.ts';
import { Icon } from '../widgets/icon.tsx';
import { FLAG, SCRAP } from '../widgets/icons.ts';
import { useHudValue, type HudProps } from './hud-hooks.ts';

const HEART = 'M12 21C-6 9 7-2 12 8c5-10 18 1 0 13z';

export function RunReadouts(props: HudProps) {
  const { app, match } = props;
  const seats = match.localSeats.length > 0 ? match.localSeats : [...match.state.seats.keys()];
  const scrap = useHudValue(props, () => seats.reduce((sum, seat) => sum + match.state.seats[seat]!.scrap, 0));
  const baseHits = useHudValue(props, () => match.state.baseHitsLeft);
  return (
    <p class="readout stores">
      <span role="img" aria-label={app.text.meters.scrapHeld(scrap)} data-testid="scrap">
        <Icon path={SCRAP} /> <b>{scrap}</b>
      </span>
      <span
        role="img"
        aria-label={app.text.meters.baseHits(baseHits)}
        class={baseHits <= 1 ? 'low' : ''}
        data-testid="base-hits"
      >
        <Icon path={FLAG} /> <b>{baseHits}</b>
      </span>
    </p>
  );
}

export function HitPips(props: HudProps & { seat: number }) {
  const { app, match, seat } = props;
  const { hits } = specOf(match.state, { seat, kind: match.state.setup.seats[seat]!.hull });
  const left = useHudValue(props, () => tankOf(match.state, seat)?.hitsLeft ?? 0);
  if (hits < 2) return null;
  return (
    <span class="hit-pips" title={app.text.meters.hits(left)} data-testid="hits" data-left={left}>
      {Array.from({ length: Math.max(hits, left) }, (_, pip) => (
        <Icon path={HEART} filled={pip < left} />
      ))}
    </span>
  );
}
