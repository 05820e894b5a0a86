import type { Level } from '../../../game/setup.ts';
import { arenaPlan, botsFor } from '../../../modes/arena/lineup.ts';
import type { ArenaChoices } from '../../../modes/arena/arena.ts';
import { nameEntrants } from '../../../modes/arena/names.ts';
import type { Plan } from '../../../modes/mode.ts';
import type { App } from '../../app/app.ts';
import { newSeed } from '../../battle/launch.tsx';
import { storedProfile } from './profile-fields.tsx';

export const peopleOf = (app: App, { guests, people, teams }: ArenaChoices) =>
  [storedProfile(app.saves.settings), ...guests]
    .slice(0, people)
    .map((profile, person) => ({ ...profile, team: teams[person]! }));

/** A match in which everyone has a name, in the player's language. */
export function planMatch(app: App, field: Level, choices: ArenaChoices): Plan {
  const people = peopleOf(app, choices);
  const defaultName = (person: number) => app.text.player(person + 1);
  const named = nameEntrants(people, defaultName, app.text.arena.botNames, botsFor(field, people, choices));
  return arenaPlan(field, { ...named, skill: choices.skill }, newSeed());
}
