import './shop.css';
import { waresOf, whyNotBought } from '../../../modes/expedition/shop.ts';
import type { Ware } from '../../../modes/runs/run.ts';
import { SHOPKEEPER } from '../../../render/art/cast/commanders.ts';
import { UpgradePicture } from '../../upgrades/upgrade-card.tsx';
import { Speech } from '../../widgets/cast.tsx';
import { Icon } from '../../widgets/icon.tsx';
import { OfferedCard, type CardStopProps } from './hand.tsx';
import { HEART, SPANNER } from './icons.ts';
import type { SeatProps, StopProps } from './stop-props.ts';
import { Price } from './stores.tsx';

export function Shop(props: CardStopProps) {
  const { app, run, seat } = props;
  const wares = [...waresOf(run, seat).entries()];
  const { rerolled } = run.members[seat]!;
  return (
    <div class="shop">
      <Shopkeeper {...props} />
      <div class="shop-services">
        {wares.map(([place, ware]) => ware.kind !== 'card' && <Service {...props} ware={ware} place={place} />)}
      </div>
      <div key={rerolled} class="shop-shelf compact-cards">
        {wares.map(
          ([place, ware]) =>
            ware.kind === 'card' &&
            (ware.isSold ? (
              <p class="shop-sold">
                <UpgradePicture name={ware.card} />
                <b class="pop">{app.text.stops.sold}</b>
              </p>
            ) : (
              <OfferedCard
                {...props}
                card={ware.card}
                choice={{ type: 'buy', ware: place }}
                order={place}
                price={ware.price}
              />
            )),
        )}
      </div>
    </div>
  );
}

function Shopkeeper({ app, run, seat }: SeatProps) {
  const refusals = waresOf(run, seat).map((ware) => whyNotBought(run, seat, ware));
  const mood = refusals.includes('sold') ? 'thanks' : refusals.includes(null) ? 'welcome' : 'broke';
  return <Speech portrait={SHOPKEEPER} name={app.text.cast.shopkeeper} line={app.text.stops.keeper[mood]} />;
}

function Service({ app: { text }, run, seat, choose, ware, place }: StopProps & { ware: Ware; place: number }) {
  const refusal = whyNotBought(run, seat, ware);
  const isLife = ware.kind === 'life';
  return (
    <button
      data-testid="ware"
      data-ware={ware.kind}
      disabled={refusal !== null}
      onClick={() => choose({ type: 'buy', ware: place })}
    >
      <Icon path={isLife ? HEART : SPANNER} filled />
      <span>{isLife ? text.stops.life : refusal === 'needless' ? text.stops.baseWhole : text.stops.mend}</span>
      {refusal === 'sold' ? (
        <span class="chip">{text.stops.sold}</span>
      ) : (
        refusal !== 'needless' && <Price text={text} scrap={ware.price} />
      )}
    </button>
  );
}
