import './arena.css';
import { useMemo, useState } from 'preact/hooks';
import { ARENA_MATCH } from '../../../game/rule-sets.ts';
import { MAX_SEATS, type Level, type SeatSetup } from '../../../game/setup.ts';
import { TICKS_PER_SECOND } from '../../../game/units.ts';
import { writeLevelText } from '../../../levels/write-text.ts';
import { asField, isTeamField, teamSizeFor } from '../../../modes/arena/lineup.ts';
import { MAX_PEOPLE, type ArenaChoices, type Profile } from '../../../modes/arena/arena.ts';
import type { App } from '../../app/app.ts';
import { play } from '../../battle/launch.tsx';
import { Choice } from '../../widgets/fields.tsx';
import { Icon } from '../../widgets/icon.tsx';
import { CROSS } from '../../widgets/icons.ts';
import { LevelMap } from '../../widgets/level-map.tsx';
import { Card, Page } from '../../widgets/page.tsx';
import { StartButtons } from '../start-buttons.tsx';
import { FieldPicker, FormatTabs, loadFields, readIfValid } from './field-picker.tsx';
import { CrateGuide } from './guide.tsx';
import { peopleOf, planMatch } from './plan-match.ts';
import { ProfileFields, storeProfile } from './profile-fields.tsx';
import { Fighter, SWAP, TeamRoster, TeamSizeChoice } from './roster.tsx';

const PLUS = 'M12 6v12M6 12h12';
const MINUTES = ARENA_MATCH.ticks / TICKS_PER_SECOND / 60;

/** Opens the screen that sets up a match, on the field chosen last. */
export async function enter(app: App): Promise<void> {
  const first = (await loadFields())[0]!;
  app.open({ name: 'arena', view: () => <Arena app={app} firstField={first} /> });
}

export function openArena(app: App, field: Level): Promise<void> {
  void app.saves.changeChoices('arena', { field: writeLevelText(field) });
  return enter(app);
}

const change = (app: App, changes: Partial<ArenaChoices>) => void app.saves.changeChoices('arena', changes);

function Arena({ app, firstField }: { app: App; firstField: Level }) {
  const text = app.text.arena;
  const choices = app.saves.choices.arena;
  const saved = app.saves.battles.arena;
  const field = useMemo(() => asField(readIfValid(choices.field) ?? firstField), [choices.field]);
  const [chosenPerson, choosePerson] = useState(0);
  const person = Math.min(chosenPerson, choices.people - 1);
  const picker = { app, field, onChange: (chosen: Level) => change(app, { field: writeLevelText(chosen) }) };

  return (
    <Page
      app={app}
      title={app.text.modes.arena}
      class="arena"
      footer={<StartButtons app={app} saved={saved} onPlay={() => play(app, planMatch(app, field, choices))} />}
    >
      {saved && <p class="note">{text.newMatchOnly}</p>}
      <div class="arena-layout">
        <section class="arena-field">
          <FormatTabs {...picker} />
          <p class="note">
            {isTeamField(field) ? text.teamBrief(MINUTES) : text.brief({ kills: ARENA_MATCH.kills, minutes: MINUTES })}
          </p>
          <LevelMap level={field} />
          <FieldPicker {...picker} />
        </section>
        <Lineup app={app} field={field} person={person} choosePerson={choosePerson} />
        <OwnTank app={app} field={field} person={person} />
        <Card title={text.crates}>
          <CrateGuide app={app} />
        </Card>
      </div>
    </Page>
  );
}

interface PersonProps {
  app: App;
  field: Level;
  /** Whose tank is being chosen. */
  person: number;
}

function Lineup({ app, field, person, choosePerson }: PersonProps & { choosePerson(person: number): void }) {
  const text = app.text.arena;
  const choices = app.saves.choices.arena;
  const { people, teams } = choices;
  const { seats } = planMatch(app, field, choices).setup;
  const bots = seats.length - people;
  const inTeams = isTeamField(field);
  const team = teams[person]!;

  function slot(seat: SeatSetup | undefined, number: number) {
    if (!seat) {
      return (
        <button class="slot empty" aria-label={text.addBot} onClick={() => change(app, { bots: bots + 1 })}>
          <Icon path={PLUS} />
        </button>
      );
    }
    const fighter = <Fighter seat={seat} />;
    if (number < people) {
      const isChosen = number === person;
      return (
        <button
          class={`slot person ${isChosen ? 'chosen' : ''}`}
          aria-pressed={isChosen}
          onClick={() => choosePerson(number)}
        >
          {fighter}
        </button>
      );
    }
    // Bots go in the order that they came, and a lone player keeps one.
    if (inTeams || number < seats.length - 1 || seats.length === 2) return <div class="slot">{fighter}</div>;
    return (
      <button class="slot" aria-label={text.removeBot(seat.name)} onClick={() => change(app, { bots: bots - 1 })}>
        {fighter}
        <Icon path={CROSS} />
      </button>
    );
  }

  return (
    <Card>
      {inTeams ? (
        <>
          <TeamRoster app={app} seats={seats} slot={slot} />
          <button
            data-testid="switch-team"
            onClick={() => change(app, { teams: teams.map((each, at) => (at !== person ? each : team ? 0 : 1)) })}
          >
            <Icon path={SWAP} />
            {people > 1 ? text.moveTo[1 - team]!(seats[person]!.name) : text.join[1 - team]}
          </button>
          <TeamSizeChoice
            app={app}
            size={seats.length / 2}
            fewest={teamSizeFor(peopleOf(app, choices), 0)}
            onChange={(teamSize) => change(app, { teamSize })}
          />
        </>
      ) : (
        <div class="slots" role="group" aria-label={text.lineup}>
          {Array.from({ length: MAX_SEATS }, (_, number) => slot(seats[number], number))}
        </div>
      )}
      <Choice
        label={text.people}
        options={Object.fromEntries(Array.from({ length: MAX_PEOPLE }, (_, index) => [`${index + 1}`, `${index + 1}`]))}
        value={`${people}`}
        onChange={(count) => {
          change(app, { people: Number(count) });
          choosePerson(Number(count) - 1);
        }}
      />
      {people > 1 && <p class="note">{text.peopleNote}</p>}
      {bots > 0 && (
        <Choice
          label={text.bots}
          options={app.text.skills}
          value={choices.skill}
          onChange={(skill) => change(app, { skill })}
        />
      )}
    </Card>
  );
}

function OwnTank({ app, field, person }: PersonProps) {
  const choices = app.saves.choices.arena;
  const { team, ...profile } = peopleOf(app, choices)[person]!;
  const defaultName = app.text.player(person + 1);
  function changeProfile(changed: Profile) {
    if (person === 0) storeProfile(app, changed);
    else change(app, { guests: choices.guests.map((guest, index) => (index === person - 1 ? changed : guest)) });
  }
  return (
    <Card title={choices.people > 1 ? defaultName : app.text.arena.yourTank}>
      <ProfileFields
        app={app}
        profile={profile}
        team={isTeamField(field) ? team : undefined}
        defaultName={defaultName}
        onChange={changeProfile}
      />
    </Card>
  );
}
