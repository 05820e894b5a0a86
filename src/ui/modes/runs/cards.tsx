import './dialogs.css';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { Edition } from '../../../game/editions.ts';
import type { UpgradeName } from '../../../game/upgrades/catalogue.ts';
import type { Language } from '../../text/language.ts';
import { UpgradeCard } from '../../upgrades/upgrade-card.tsx';
import { RUN_TEXT } from './text.ts';

interface CardsProps {
  language: Language;
  edition: Edition;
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
export function Cards({ language, edition, held, offer, rerolls, onPick, onReroll }: CardsProps) {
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
            language={language}
            edition={edition}
            name={name}
            held={held}
            onPick={() => onPick(name)}
          />
        ))}
      </div>
      {rerolls > 0 && (
        <button class="quiet reroll" data-testid="reroll" onClick={onReroll}>
          {RUN_TEXT[language].reroll(rerolls)}
        </button>
      )}
    </>
  );
}
