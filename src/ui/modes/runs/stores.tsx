import { baseHitsLeft, baseHitsOf } from '../../../modes/expedition/rules.ts';
import { hasMap, scrapOf } from '../../../modes/runs/run.ts';
import type { Messages } from '../../../text/messages.ts';
import { Icon } from '../../widgets/icon.tsx';
import { FLAG, SCRAP } from '../../widgets/icons.ts';
import { HEART } from './icons.ts';
import type { SeatProps } from './stop-props.ts';

/** Scrap to pay or, with `isGain`, to get. */
export function Price({ text, scrap, isGain }: { text: Messages; scrap: number; isGain?: boolean }) {
  return (
    <span class="chip scrap-price" role="img" aria-label={isGain ? text.stops.pays(scrap) : text.stops.costs(scrap)}>
      <Icon path={SCRAP} />
      {isGain ? `+${scrap}` : scrap}
    </span>
  );
}

/** A seat's lives and scrap, and the base's hits. A figure that changes is made anew, and so pops. */
export function Stores({ app: { text }, run, seat }: SeatProps) {
  const member = run.members[seat]!;
  const figure = (name: string, icon: string, label: string, value: string | number) => (
    <span class="chip" role="img" aria-label={label} data-store={name} data-testid={`run-${name}`}>
      <Icon path={icon} filled={icon !== SCRAP} />
      <b key={value} class="pop">
        {value}
      </b>
    </span>
  );
  return (
    <p class="run-stores">
      {figure('lives', HEART, text.lives(member.seat.lives), member.seat.lives)}
      {hasMap(run) && (
        <>
          {figure('base', FLAG, text.meters.baseHits(baseHitsLeft(run)), `${baseHitsLeft(run)}/${baseHitsOf(run)}`)}
          {figure('scrap', SCRAP, text.meters.scrapHeld(scrapOf(member)), scrapOf(member))}
        </>
      )}
    </p>
  );
}
