import './dialogs.css';
import type { Edition } from '../../../game/editions.ts';
import type { UpgradeName } from '../../../game/upgrades/catalogue.ts';
import { focusOnShow } from '../../app/focus.ts';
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

const focusFirst = (cards: HTMLElement | null) => focusOnShow(cards?.querySelector('button') ?? null);

/** One seat's cards, on this device or in a room. */
export function Cards({ language, edition, held, offer, rerolls, onPick, onReroll }: CardsProps) {
  return (
    <>
      <div ref={focusFirst} class="cards">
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
