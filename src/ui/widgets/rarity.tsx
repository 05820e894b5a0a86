import './rarity.css';
import type { Rarity } from '../../game/upgrades/schema.ts';
import { Icon } from './icon.tsx';
import { STAR } from './icons.ts';

/** What a `.frame` takes as its `data-rarity`. */
export type FrameKind = Rarity | 'evolution';

const SIGNS: Record<FrameKind, string> = {
  common: 'M12 7a5 5 0 1 0 .01 0',
  uncommon: 'm12 4 7 8-7 8-7-8z',
  rare: STAR,
  relic: 'M5 18 4 7l4.5 4L12 5l3.5 6L20 7l-1 11z',
  evolution: 'M14 3 6 13h5l-1 8 8-10h-5z',
};

/** A rarity's sign and name, in its colour. */
export function RarityChip({ rarity, label }: { rarity: FrameKind; label: string }) {
  return (
    <span class="chip" data-rarity={rarity}>
      <Icon path={SIGNS[rarity]} filled />
      {label}
    </span>
  );
}
