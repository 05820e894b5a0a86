import { MAX_PLAYER_NAME } from '../../game/setup.ts';
import { shortLine } from '../../levels/sanitise.ts';

// Wherever people play together, each has a name that can be seen, and told from the others.

/** What a reader sees of a name. U+2800 is the blank Braille pattern. */
const appearanceOf = (name: string) =>
  name
    .normalize('NFKC')
    .replace(/[\p{Default_Ignorable_Code_Point}\p{Cf}\s\u2800]/gu, '')
    .toLowerCase();

export const isVisible = (name: string) => /[\p{L}\p{N}\p{P}\p{S}]/u.test(appearanceOf(name));

export const isNameFree = (name: string, others: readonly { name: string }[]) =>
  others.every((other) => appearanceOf(other.name) !== appearanceOf(name));

export function distinctName(stem: string, others: readonly { name: string }[]): string {
  let name = stem;
  for (let number = 2; !isNameFree(name, others); number++) name = numbered(stem, number);
  return name;
}

export const numbered = (stem: string, number: number) =>
  `${shortLine(stem, MAX_PLAYER_NAME - ` ${number}`.length)} ${number}`.trim();

/** The first of `botNames` that nobody has. */
const freeBotName = (botNames: readonly string[], others: readonly { name: string }[]) =>
  botNames.find((name) => isNameFree(name, others)) ?? distinctName(botNames[0]!, others);

/** Names for a match on one device. People come first, and a bot gives way to them. */
export function nameEntrants<Person extends { name: string }>(
  wanted: readonly Person[],
  defaultName: (person: number) => string,
  botNames: readonly string[],
  botCount: number,
): { people: Person[]; botNames: string[] } {
  const people: Person[] = [];
  for (const person of wanted) {
    const name = isVisible(person.name) ? shortLine(person.name, MAX_PLAYER_NAME) : defaultName(people.length);
    people.push({ ...person, name: distinctName(name, people) });
  }
  const bots: { name: string }[] = [];
  while (bots.length < botCount) bots.push({ name: freeBotName(botNames, [...people, ...bots]) });
  return { people, botNames: bots.map(({ name }) => name) };
}
