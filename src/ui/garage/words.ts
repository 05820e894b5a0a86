import { LATEST_CATALOGUE } from '../../game/upgrades/catalogue.ts';
import { TAGS, type Tag } from '../../game/upgrades/schema.ts';
import type { Feat } from '../../play/garage/feats.ts';
import type { Measure } from '../../play/garage/measures.ts';
import type { Reward } from '../../play/garage/unlocks.ts';
import type { Messages } from '../../text/messages.ts';
import { cardWords, hullNote } from '../upgrades/words.ts';

export function wordsFor(reward: Reward, text: Messages): { name: string; note?: string } {
  if (reward.kind === 'upgrade') return cardWords(text, LATEST_CATALOGUE, reward.name);
  const { hullWords, paints } = text.garage;
  if (reward.kind === 'hull') return { name: hullWords[reward.name].name, note: hullNote(text, reward.name) };
  return { name: paints[reward.name || 'standard'] };
}

export function kindOf({ kind, name }: Reward, text: Messages): string {
  const isRelic = kind === 'upgrade' && LATEST_CATALOGUE.upgrades[name]?.rarity === 'relic';
  return isRelic ? text.cards.rarities.relic : text.garage.kinds[kind];
}

export function describeFeat({ feats, cards }: Messages, { measure, goal }: Feat): string {
  const tag = TAGS.find((each) => measure === `${each}Wins`);
  if (tag) return feats.tagWins({ n: goal, tag: cards.tags[tag] });
  const message = feats.goals[measure as Exclude<Measure, `${Tag}Wins`>];
  return typeof message === 'string' ? message : message(goal);
}
