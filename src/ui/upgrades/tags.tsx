import { UPGRADES, type Catalogue, type UpgradeName } from '../../game/upgrades/catalogue.ts';
import { countTagged } from '../../game/upgrades/combinations.ts';
import { SET_SIZES, type SetBonusName } from '../../game/upgrades/data/set-bonuses.ts';
import { TAGS, type Tag } from '../../game/upgrades/schema.ts';
import { TAG_COLOURS } from '../../render/art/emblems/parts.ts';
import type { Messages } from '../../text/messages.ts';
import { Icon } from '../widgets/icon.tsx';
import { CHEVRONS, FLAG, FLAME, SCRAP } from '../widgets/icons.ts';

const TAG_ICONS: Record<Tag, string> = {
  fire: FLAME,
  frost: 'M12 3v18M4 7.5l16 9m0-9-16 9',
  storm: 'M14 3 6 13h5l-1 8 8-10h-5z',
  ram: CHEVRONS,
  base: FLAG,
  swarm: 'M12 4a2.5 2.5 0 1 0 .01 0M6 14a2.5 2.5 0 1 0 .01 0M18 14a2.5 2.5 0 1 0 .01 0',
  ricochet: 'm3 6 8 13 9-13m-6 0h6v6',
  scrap: SCRAP,
};

export const isSetBonus = (name: string): name is SetBonusName =>
  TAGS.some((tag) => SET_SIZES.some((size) => name === `${tag}${size}`));

/** Editions before set bonuses have no use for tags. */
export const tagsOf = (catalogue: Catalogue, name: UpgradeName): readonly Tag[] =>
  Object.keys(catalogue.combinations).some(isSetBonus) ? (catalogue.upgrades[name] ?? UPGRADES[name]).tags : [];

/** The tags that are held, the commonest first. */
export const setsOf = (catalogue: Catalogue, held: readonly UpgradeName[]) =>
  [...new Set(held.flatMap((name) => tagsOf(catalogue, name)))]
    .map((tag) => ({ tag, count: countTagged(catalogue, held, tag) }))
    .sort((one, other) => other.count - one.count);

/** With a `count`, it shows how far the set is from its next bonus. */
export function TagChip({ text, tag, count }: { text: Messages; tag: Tag; count?: number }) {
  const goal = count && (SET_SIZES.find((size) => size >= count) ?? count);
  return (
    <span class="chip tag-chip" style={{ '--chip': TAG_COLOURS[tag] }} data-active={(count ?? 0) >= SET_SIZES[0]}>
      <Icon path={TAG_ICONS[tag]} />
      <span class="tag-name">{text.cards.tags[tag]}</span>
      {count && `${count}/${goal}`}
    </span>
  );
}
