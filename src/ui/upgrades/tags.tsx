import { UPGRADES, type Catalogue, type UpgradeName } from '../../game/upgrades/catalogue.ts';
import { countTagged } from '../../game/upgrades/combinations.ts';
import { SET_SIZES, type SetBonusName } from '../../game/upgrades/data/set-bonuses.ts';
import { TAGS, type Tag } from '../../game/upgrades/schema.ts';
import type { Messages } from '../../text/messages.ts';
import { Icon } from '../widgets/icon.tsx';
import { CHEVRONS, FLAG, FLAME, SCRAP } from '../widgets/icons.ts';

const TAG_LOOKS: Record<Tag, { icon: string; colour: string }> = {
  fire: { icon: FLAME, colour: '#ff9d6b' },
  frost: { icon: 'M12 3v18M4 7.5l16 9m0-9-16 9', colour: '#b5ecff' },
  storm: { icon: 'M14 3 6 13h5l-1 8 8-10h-5z', colour: '#ffe95c' },
  ram: { icon: CHEVRONS, colour: '#ffa3b8' },
  base: { icon: FLAG, colour: '#9dbbff' },
  swarm: { icon: 'M12 4a2.5 2.5 0 1 0 .01 0M6 14a2.5 2.5 0 1 0 .01 0M18 14a2.5 2.5 0 1 0 .01 0', colour: '#d9b8ff' },
  ricochet: { icon: 'm3 6 8 13 9-13m-6 0h6v6', colour: '#7deac9' },
  scrap: { icon: SCRAP, colour: '#e8cf9a' },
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
    <span class="chip tag-chip" style={{ '--chip': TAG_LOOKS[tag].colour }} data-active={(count ?? 0) >= SET_SIZES[0]}>
      <Icon path={TAG_LOOKS[tag].icon} />
      <span class="tag-name">{text.cards.tags[tag]}</span>
      {count && `${count}/${goal}`}
    </span>
  );
}
