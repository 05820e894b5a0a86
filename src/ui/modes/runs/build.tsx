// What a seat holds: at a glance under every stop, and in full on request.
import './build.css';
import { catalogueOf, levelOf, type UpgradeName } from '../../../game/upgrades/catalogue.ts';
import { combinationsOf } from '../../../game/upgrades/combinations.ts';
import { salePrice } from '../../../modes/expedition/prices.ts';
import { slotsOf, slotted } from '../../../modes/expedition/slots.ts';
import { hasMap } from '../../../modes/runs/run.ts';
import { isSetBonus, setsOf, TagChip } from '../../upgrades/tags.tsx';
import { ExplainedBuild, UpgradePicture } from '../../upgrades/upgrade-card.tsx';
import { cardWords } from '../../upgrades/words.ts';
import { allows, type CardChoice, type SeatProps, type StopProps } from './stop-props.ts';
import { Price } from './stores.tsx';

const SETS_AT_A_GLANCE = 4;

export function BuildBar({ app: { text }, run, seat, onOpen }: SeatProps & { onOpen(): void }) {
  const catalogue = catalogueOf(run);
  const held = run.members[seat]!.seat.upgrades;
  const inSlots = hasMap(run) ? slotted(run, seat) : [];
  const free = hasMap(run) ? Math.max(slotsOf(run, seat) - inSlots.length, 0) : 0;
  const others = [...new Set(held)].filter((name) => !inSlots.includes(name));
  const picture = (name: UpgradeName) => {
    const level = levelOf(held, name);
    return <UpgradePicture key={`${name} ${level}`} name={name} level={level} />;
  };
  return (
    <button class="build-bar" data-testid="build" onClick={onOpen}>
      <span class="unseen">{text.run.upgrades}</span>
      {hasMap(run) && (
        <span class="build-slots">
          {inSlots.map(picture)}
          {Array.from({ length: free }, () => (
            <i />
          ))}
        </span>
      )}
      <span class="build-extras">
        {others.map(picture)}
        {combinationsOf(catalogue, held).map((name) => !isSetBonus(name) && <UpgradePicture key={name} name={name} />)}
        {setsOf(catalogue, held)
          .slice(0, SETS_AT_A_GLANCE)
          .map((set) => (
            <TagChip text={text} {...set} />
          ))}
      </span>
    </button>
  );
}

/** With `choose`, each upgrade in a slot can be sold. */
export function BuildSheet(props: SeatProps & Partial<Pick<StopProps, 'choose'>>) {
  const { app, run, seat, choose } = props;
  const { text } = app;
  const catalogue = catalogueOf(run);
  const held = run.members[seat]!.seat.upgrades;
  const sellButton = (card: UpgradeName) =>
    choose &&
    allows(props, { type: 'sell', card }) && (
      <button class="sell-button" data-testid="sell" data-sells={card} onClick={() => choose({ type: 'sell', card })}>
        {text.stops.sell}
        <Price text={text} scrap={salePrice(run, seat, card)} isGain />
      </button>
    );
  return (
    <div class="build-sheet">
      <p class="build-sets">
        {hasMap(run) && <b>{text.stops.slots({ used: slotted(run, seat).length, slots: slotsOf(run, seat) })}</b>}
        {setsOf(catalogue, held).map((set) => (
          <TagChip text={text} {...set} />
        ))}
      </p>
      <ExplainedBuild text={text} catalogue={catalogue} held={held} beside={sellButton} />
      {run.curses?.map((curse) => (
        <p class="build-curse">
          <b>{text.curses[curse].name}</b> {text.curses[curse].note}
        </p>
      ))}
    </div>
  );
}

/** Every slot is full, so one upgrade makes way for the `card`. Each says what its sale would undo. */
export function SwapSheet(props: StopProps & { card: UpgradeName; choice: CardChoice }) {
  const { app, run, seat, card, choice, choose } = props;
  const { text } = app;
  const catalogue = catalogueOf(run);
  const held = run.members[seat]!.seat.upgrades;
  const wanted = cardWords(text, catalogue, card);
  function lostWith(sold: UpgradeName) {
    const kept = combinationsOf(catalogue, [...held.filter((name) => name !== sold), card]);
    return combinationsOf(catalogue, held).filter((name) => !kept.includes(name));
  }
  return (
    <div class="swap-sheet">
      <p class="swap-wanted">
        <UpgradePicture name={card} />
        <span class="upgrade-words">
          <strong>{text.stops.makeRoom(wanted.name)}</strong>
          {wanted.note}
        </span>
      </p>
      {slotted(run, seat).map((sell, order) => (
        <button
          class="pop"
          style={{ '--order': order / 2 }}
          data-testid="swap"
          data-sells={sell}
          disabled={!allows(props, { ...choice, sell })}
          onClick={() => choose({ ...choice, sell })}
        >
          <UpgradePicture name={sell} level={levelOf(held, sell)} />
          <span class="upgrade-words">
            <strong>{text.upgrades[sell].name}</strong>
            <span class="swap-note">{cardWords(text, catalogue, sell).note}</span>
            {lostWith(sell).map((name) => (
              <b class="swap-loss">{text.stops.ends(text.upgrades[name].name)}</b>
            ))}
          </span>
          <Price text={text} scrap={salePrice(run, seat, sell)} isGain />
        </button>
      ))}
    </div>
  );
}
