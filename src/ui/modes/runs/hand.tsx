import { catalogueOf, type UpgradeName } from '../../../game/upgrades/catalogue.ts';
import { completedBy } from '../../../game/upgrades/combinations.ts';
import { needsRoom, slotted } from '../../../modes/expedition/slots.ts';
import { hasMap } from '../../../modes/runs/run.ts';
import { UpgradeCard } from '../../upgrades/upgrade-card.tsx';
import { Icon } from '../../widgets/icon.tsx';
import { SWAP } from './icons.ts';
import { allows, type CardChoice, type StopProps } from './stop-props.ts';
import { Price } from './stores.tsx';

export interface CardStopProps extends StopProps {
  /** Asks which upgrade makes room for the card. */
  askToSwap(card: UpgradeName, choice: CardChoice): void;
}

interface OfferProps extends CardStopProps {
  card: UpgradeName;
  choice: CardChoice;
  order: number;
  price?: number;
}

/** A card in a hand or on a shelf. */
export function OfferedCard(props: OfferProps) {
  const { app, run, seat, card, choice, order, price, choose, askToSwap } = props;
  const isSwap = hasMap(run) && needsRoom(run, seat, card);
  const ways = isSwap ? slotted(run, seat).map((sell) => ({ ...choice, sell })) : [choice];
  return (
    <UpgradeCard
      text={app.text}
      catalogue={catalogueOf(run)}
      held={run.members[seat]!.seat.upgrades}
      name={card}
      order={order}
      disabled={!ways.some((way) => allows(props, way))}
      onClick={() => (isSwap ? askToSwap(card, choice) : choose(choice))}
    >
      <span class="card-costs">
        {isSwap && (
          <span class="chip">
            <Icon path={SWAP} />
            {app.text.stops.swap}
          </span>
        )}
        {price !== undefined && <Price text={app.text} scrap={price} />}
      </span>
    </UpgradeCard>
  );
}

/** With more to explain than this, full-sized cards would push the last out of sight. */
const ROOMY_COMBINATIONS = 3;

export function Hand(props: CardStopProps) {
  const { offer, turn, seat: own } = props.run.members[props.seat]!;
  const combinations = offer.flatMap((card) => completedBy(catalogueOf(props.run), own.upgrades, card));
  return (
    <div class={combinations.length > ROOMY_COMBINATIONS ? 'card-hand compact-cards' : 'card-hand'}>
      {offer.map((card, order) => (
        <OfferedCard key={`${turn} ${card}`} {...props} card={card} choice={{ type: 'take', card }} order={order} />
      ))}
    </div>
  );
}
