import type { Skill } from '../../../bot/skill.ts';
import { ARENA_MATCH } from '../../../game/rule-sets.ts';
import { MAX_SEATS, type Level } from '../../../game/setup.ts';
import { TICKS_PER_SECOND } from '../../../game/units.ts';
import { loadArenaFields } from '../../../levels/fields.ts';
import { arenaPlan, type Profile } from '../../../modes/arena.ts';
import type { App } from '../../app/app.ts';
import { play } from '../../battle/launch.tsx';
import { newSeed } from '../../app/seed.ts';
import { Choice, Slider } from '../../widgets/fields.tsx';
import { Card, Page } from '../../widgets/page.tsx';
import { FieldPicker } from './field-picker.tsx';
import { ProfileFields, storedProfile, storeProfile } from './profile-fields.tsx';
import { ARENA_TEXT, SKILL_NAMES } from './text.ts';

const MOST_PEOPLE = 4;

/** It lives outside the screen, which goes while the match is played. */
interface Choices {
  field: Level;
  people: number;
  bots: number;
  skill: Skill;
  /** The people after the first, whose own profile is stored. */
  guests: Profile[];
  /** Whose profile is on show. */
  person: number;
}

function firstChoices(field: Level): Choices {
  const guests = Array.from({ length: MOST_PEOPLE - 1 }, (_, guest): Profile => ({
    name: '',
    colour: guest + 1,
    hull: 'ranger',
  }));
  return { field, people: 1, bots: 3, skill: 'rookie', guests, person: 0 };
}

export async function enter(app: App): Promise<void> {
  openArena(app, (await loadArenaFields())[0]!);
}

/** Opens the screen that sets up a match on this field. */
export function openArena(app: App, field: Level): void {
  const choices = firstChoices(field);
  app.open({ name: 'arena', view: () => <Arena app={app} choices={choices} /> });
}

/** Starts a match against bots at once. */
export const playArena = (app: App, field: Level) => start(app, firstChoices(field));

const profilesOf = (app: App, { guests, people }: Choices) =>
  [storedProfile(app.saves.settings), ...guests].slice(0, people);

function start(app: App, choices: Choices): Promise<void> {
  const people = profilesOf(app, choices).map((profile, person) => ({
    ...profile,
    name: profile.name.trim() || app.text.player(person + 1),
  }));
  const botNames = ARENA_TEXT[app.language].botNames.slice(0, choices.bots);
  return play(app, arenaPlan(choices.field, { people, botNames, skill: choices.skill }, newSeed()));
}

const numbered = (count: number) =>
  Object.fromEntries(Array.from({ length: count }, (_, index) => [`${index + 1}`, `${index + 1}`]));

function Arena({ app, choices }: { app: App; choices: Choices }) {
  const text = ARENA_TEXT[app.language];
  const { people, person } = choices;
  const fewestBots = (among: number) => (among === 1 ? 1 : 0);

  function change(changes: Partial<Choices>) {
    Object.assign(choices, changes);
    choices.bots = Math.min(Math.max(choices.bots, fewestBots(choices.people)), MAX_SEATS - choices.people);
    choices.person = Math.min(choices.person, choices.people - 1);
    app.redraw();
  }
  function changeProfile(profile: Profile) {
    if (person === 0) storeProfile(app, profile);
    else change({ guests: choices.guests.map((guest, index) => (index === person - 1 ? profile : guest)) });
  }

  return (
    <Page
      app={app}
      title={app.text.modes.arena}
      footer={
        <button class="primary" data-testid="play" onClick={() => start(app, choices)}>
          {app.text.play}
        </button>
      }
    >
      <div class="columns">
        <Card title={text.match}>
          <p class="note">{text.brief(ARENA_MATCH.kills, ARENA_MATCH.ticks / TICKS_PER_SECOND / 60)}</p>
          <Choice
            label={text.people}
            options={numbered(MOST_PEOPLE)}
            value={`${people}`}
            onChange={(count) => change({ people: Number(count) })}
          />
          {people > 1 && <p class="note">{text.peopleNote}</p>}
          <Slider
            label={text.bots}
            min={fewestBots(people)}
            max={MAX_SEATS - people}
            step={1}
            format={String}
            value={choices.bots}
            onChange={(bots) => change({ bots })}
          />
          <Choice
            label={text.skill}
            options={SKILL_NAMES[app.language]}
            value={choices.skill}
            onChange={(skill) => change({ skill })}
          />
        </Card>
        <Card title={text.field}>
          <FieldPicker app={app} field={choices.field} onChange={(field) => change({ field })} />
        </Card>
        <Card title={people > 1 ? app.text.player(person + 1) : text.yourTank}>
          {people > 1 && (
            <Choice
              label={text.yourTank}
              options={numbered(people)}
              value={`${person + 1}`}
              onChange={(number) => change({ person: Number(number) - 1 })}
            />
          )}
          <ProfileFields
            app={app}
            profile={profilesOf(app, choices)[person]!}
            defaultName={app.text.player(person + 1)}
            onChange={changeProfile}
          />
        </Card>
      </div>
    </Page>
  );
}
