import type { Catalogue, UpgradeName } from '../../game/upgrades/catalogue.ts';
import { TAGS, type Tag } from '../../game/upgrades/schema.ts';
import type { Messages } from '../../text/messages.ts';

/** Named for the two tags that most of its levels have, or for one that has over twice as many as any other. */
export function buildName({ buildNames }: Messages, { upgrades }: Catalogue, held: readonly UpgradeName[]): string {
  const [first, second] = TAGS.map((tag) => ({
    tag,
    levels: held.filter((name) => upgrades[name]?.tags.includes(tag)).length,
  })).sort((one, other) => other.levels - one.levels);
  if (first!.levels < 2) return buildNames.plain;
  const partner = first!.levels > 2 * second!.levels ? first! : second!;
  // The catalogue lists each pair once, under the tag that comes first.
  const pair = TAGS.filter((tag) => tag === first!.tag || tag === partner.tag);
  const names: Partial<Record<Tag, string>> = buildNames[pair[0]!];
  return names[pair.at(-1)!]!;
}
