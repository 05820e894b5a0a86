import './bargains.css';
import { bargainsAt, whyNotTaken } from '../../../modes/expedition/bargains.ts';
import type { Bargain } from '../../../modes/expedition/events.ts';
import { stopOf } from '../../../modes/runs/run.ts';
import { Icon } from '../../widgets/icon.tsx';
import { FLAG, SCRAP, STAR } from '../../widgets/icons.ts';
import { formatList } from '../../text/format.ts';
import { groundAhead } from './act-map.tsx';
import { describeBargain, wordsAt } from './bargain-words.ts';
import { FittedTankPicture } from './fitted-tank.tsx';
import { CARD, COIN, HEART, LEVEL_UP, REDEAL, ROCK, signOf, TREE } from './icons.ts';
import { hasTwoPeople, nameOfSeat, type SeatProps, type StopProps } from './stop-props.ts';

const PRIZE_ICONS = {
  toss: COIN,
  hand: CARD,
  lives: HEART,
  base: FLAG,
  levels: LEVEL_UP,
  scrap: SCRAP,
  rerolls: REDEAL,
  other: STAR,
};

/** The chief thing that a bargain gives. */
function prizeOf(bargain: Bargain): keyof typeof PRIZE_ICONS {
  if (bargain.toss) return 'toss';
  if (bargain.hand) return 'hand';
  if ((bargain.scrapShare ?? 0) > 0) return 'scrap';
  return (['lives', 'base', 'levels', 'scrap', 'rerolls'] as const).find((term) => (bargain[term] ?? 0) > 0) ?? 'other';
}

/** A repair or an event: its two lines, and what can be had there. */
export function Bargains({ app, run, seat, choose }: StopProps) {
  const { text } = app;
  const stop = stopOf(run);
  const { story, options } = wordsAt(text, stop);
  return (
    <div class="bargains">
      <div class="bargain-scene">
        <div class="roadside" data-ground={groundAhead(run)}>
          {[TREE, TREE, ROCK, TREE].map((prop) => (
            <Icon path={prop} filled />
          ))}
          <FittedTankPicture app={app} run={run} seat={seat} />
          <span class="bargain-sign">
            <Icon path={signOf(stop)} />
          </span>
        </div>
        <p>{story}</p>
      </div>
      <div class="bargain-options">
        {bargainsAt(stop).map((bargain, option) => {
          const refusal = whyNotTaken(run, seat, bargain);
          return (
            <button
              class="pop"
              style={{ '--order': option }}
              data-testid="bargain"
              disabled={refusal !== null}
              onClick={() => choose({ type: 'bargain', option })}
            >
              <span class="bargain-prize" data-prize={prizeOf(bargain)}>
                <Icon path={PRIZE_ICONS[prizeOf(bargain)]} />
              </span>
              <strong>{options[option]}</strong>
              <span class="bargain-terms">
                {describeBargain(text, run, seat, bargain).map(({ words, isPrice }) => (
                  <span data-price={isPrice}>{words}</span>
                ))}
                {refusal && <b>{text.stops.refusals[refusal]}</b>}
              </span>
            </button>
          );
        })}
      </div>
    </div>
  );
}

/** How each gamble at this stop came out. */
export function BargainOutcomes({ app: { text }, run }: SeatProps) {
  return run.members.map(({ bargain, seat: own }, seat) => {
    const toss = bargain && bargainsAt(stopOf(run))[bargain.option]!.toss;
    if (!toss) return null;
    const end = bargain.isLucky ? 'won' : 'lost';
    const clauses = describeBargain(text, run, seat, toss[end]);
    // By now, the upgrade that would be named is not the one that lost its level.
    const isLevelLost = (toss[end].levels ?? 0) < 0;
    const outcome = isLevelLost ? text.stops.levelLost : formatList(clauses.map(({ words }) => words));
    return (
      <p class="bargain-outcome pop" role="status" data-lucky={bargain.isLucky}>
        {hasTwoPeople(run) && <span class="chip">{nameOfSeat(text, own, seat)}</span>} <b>{text.stops.toss[end]}</b>{' '}
        {outcome}
      </p>
    );
  });
}
