import { BOSS_KINDS, ENEMY_KINDS } from '../game/kinds.ts';
import { LEVEL_GOALS, RULE_SET_NAMES } from '../game/rule-sets.ts';
import { TRAIT_NAMES } from '../game/upgrades/data/traits.ts';
import { KEYS } from '../levels/header.ts';
import type { ProblemCode } from '../levels/problems.ts';
import type { Note, Reason } from '../levels/refusal.ts';
import { plainLine } from '../levels/sanitise.ts';
import type { Messages } from '../text/messages.ts';

export type Explainable = Reason | Note | { code: ProblemCode };

const LONGEST_QUOTE = 60;

/** A piece of someone's file, made safe and short enough to show. */
function excerpt(text: string): string {
  const characters = [...plainLine(text)];
  return characters.length > LONGEST_QUOTE ? `${characters.slice(0, LONGEST_QUOTE).join('')}…` : characters.join('');
}

/** The character in quotes, or its code point if it would not show. A space is left for the message to name. */
function showCharacter(character: string): string {
  if (character === ' ') return 'space';
  const number = character.codePointAt(0)!.toString(16).toUpperCase().padStart(4, '0');
  return /[\p{C}\p{M}\p{Z}]/u.test(character) ? `U+${number}` : `“${character}”`;
}

const showSize = (bytes: number) => (bytes < 2 ** 20 ? `${bytes / 2 ** 10} KB` : `${bytes / 2 ** 20} MB`);

/** The words that level text would have taken. */
const CHOICES = {
  unknownRules: RULE_SET_NAMES,
  unknownGoal: LEVEL_GOALS,
  unknownBoss: BOSS_KINDS,
  unknownTrait: TRAIT_NAMES,
  badEnemies: ENEMY_KINDS,
};

/** One line for a refusal's reason, an import's note or a map's problem. */
export function explain(fault: Explainable, { refusals: say, listSeparator }: Messages): string {
  switch (fault.code) {
    case 'unknownCell':
      return say.unknownCell({ ...fault, character: showCharacter(fault.found) });
    case 'unknownKey':
      return say.unknownKey({ key: excerpt(fault.key), keys: KEYS.join(listSeparator) });
    case 'repeatedKey':
      return say.repeatedKey(excerpt(fault.key));
    case 'badNumber':
      return say.badNumber({ ...fault, key: excerpt(fault.key), found: excerpt(fault.found) });
    case 'unknownRules':
    case 'unknownGoal':
    case 'unknownBoss':
    case 'unknownTrait':
    case 'badEnemies': {
      // `Intl.ListFormat` would leave no space between Chinese and these Latin words.
      const words = CHOICES[fault.code];
      const choices = words.slice(0, -1).join(listSeparator);
      return say[fault.code]({ found: excerpt(fault.found), choices, lastChoice: words.at(-1)! });
    }
    case 'bossWithGoal':
    case 'unknownTerrain':
      return say[fault.code](excerpt(fault.found));
    case 'unknownBlock':
      return say.unknownBlock({ ...fault, found: excerpt(fault.found) });
    case 'nearestKind':
      return say.nearestKind({ found: excerpt(fault.found), kind: fault.kind });
    case 'badField':
      return say.badField(excerpt(fault.path));
    case 'lineIgnored':
      return say.lineIgnored(excerpt(fault.line));
    case 'missingFile':
    case 'folder':
    case 'unreadableFile':
      return say[fault.code](plainLine(fault.path));
    case 'fileTooLarge':
    case 'linkTooLarge':
      return say[fault.code]({ subject: fault.subject, size: showSize(fault.limit) });
    case 'notLink':
    case 'linkCutOff':
      return say[fault.code](fault.subject);
    case 'tooManyEnemies':
    case 'nameTooLong':
    case 'extraStarts':
      return say[fault.code](fault.limit);
    case 'severalBases':
      return say.severalBases(fault.count);
    case 'replayTooLong':
      return say.replayTooLong(fault.hours);
    case 'mapSize':
      return say.mapSize(fault);
    case 'rowLength':
      return say.rowLength(fault);
    case 'blockRows':
      return say.blockRows(fault);
    case 'baseAdded':
    case 'startsAdded':
      return say[fault.code](fault);
    case 'markerOverlap':
    case 'markerOverEdge':
    case 'markerRepeated':
    case 'markerIncomplete':
    case 'markerNeedsGoal':
      return say[fault.code](fault);
    default:
      return say[fault.code];
  }
}
