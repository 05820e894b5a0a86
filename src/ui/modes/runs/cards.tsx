import './dialogs.css';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { Catalogue, UpgradeName } from '../../../game/upgrades/catalogue.ts';
import type { Messages } from '../../../text/messages.ts';
import { UpgradeCard } from '../../upgrades/upgrade-card.tsx';

interface CardsProps {
  text: Messages;
  catalogue: Catalogue;
  held: readonly UpgradeName[];
  offer: readonly UpgradeName[];
  /** How many more times other cards can be had. */
  rerolls: number;
  onPick(name: UpgradeName): void;
  onReroll(): void;
}

/** The focus waits until the cards are dealt, or else the rest of a double press would take the first one unseen. */
const DEALING_MS = 400;

/** One seat's cards, on this device or in a room. */
export function Cards({ text, catalogue, held, offer, rerolls, onPick, onReroll }: CardsProps) {
  const cards = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const timer = setTimeout(() => {
      if (!document.activeElement?.matches('button, input'))
        cards.current!.querySelector('button')!.focus({ preventScroll: true });
    }, DEALING_MS);
    return () => clearTimeout(timer);
  }, []);
  return (
    <>
      <div ref={cards} class="cards">
        {offer.map((name) => (
          <UpgradeCard
            key={name}
            text={text}
            catalogue={catalogue}
            name={name}
            held={held}
            onPick={() => onPick(name)}
          />
        ))}
      </div>
      {rerolls > 0 && (
        <button class="quiet reroll" data-testid="reroll" onClick={onReroll}>
          {text.run.reroll(rerolls)}
        </button>
      )}
    </>
  );
}
