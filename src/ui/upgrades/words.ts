import type { ExpeditionHull } from '../../game/kinds.ts';
import type { BuildPart } from '../../game/upgrades/builds.ts';
import { cardNumbers, type CardNumbers } from '../../game/upgrades/card-numbers.ts';
import { LATEST_CATALOGUE, type Catalogue } from '../../game/upgrades/catalogue.ts';
import type { Messages } from '../../text/messages.ts';

type Message = string | ((numbers: CardNumbers) => string);
type Words = { note: Message; again?: Message };

/** A part's name, what its first level does, and what `level` adds. A small card shows that last alone. */
export function cardWords(text: Messages, catalogue: Catalogue, part: BuildPart, level = 1) {
  const earlier: Partial<Record<BuildPart, Words>> = catalogue.edition < 4 ? text.upgradesBefore4 : {};
  const { name } = text.upgrades[part];
  const { note, again = '' }: Words = earlier[part] ?? text.upgrades[part];
  const filled = (message: Message, at: number) =>
    typeof message === 'string' ? message : message(cardNumbers(catalogue, part, at));
  return { name, note: filled(note, 1), again: filled(again, level) };
}

/** A tank's rule, with its numbers. */
export const hullNote = (text: Messages, hull: ExpeditionHull) =>
  text.hullRules[hull](cardNumbers(LATEST_CATALOGUE, hull, 1));
