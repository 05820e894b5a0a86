import { useMemo, useState } from 'preact/hooks';
import { ARENA_MATCH } from '../../../game/rule-sets.ts';
import { MAX_SEATS, type Level } from '../../../game/setup.ts';
import { TICKS_PER_SECOND } from '../../../game/units.ts';
import { loadArenaFields } from '../../../levels/fields.ts';
import { writeLevelText } from '../../../levels/write-text.ts';
import { MAX_PEOPLE, type ArenaChoices, type Profile } from '../../../modes/arena.ts';
import type { App } from '../../app/app.ts';
import { play } from '../../battle/launch.tsx';
import { Choice, Slider } from '../../widgets/fields.tsx';
import { Card, Page } from '../../widgets/page.tsx';
import { StartButtons } from '../start-buttons.tsx';
import { FieldPicker, readIfSound } from './field-picker.tsx';
import { planMatch, profilesOf } from './lineup.ts';
import { ProfileFields, storeProfile } from './profile-fields.tsx';
import { ARENA_TEXT, SKILL_NAMES } from './text.ts';

/** Opens the screen that sets up a match, on the field chosen last. */
export async function enter(app: App): Promise<void> {
  const first = (await loadArenaFields())[0]!;
  app.open({ name: 'arena', view: () => <Arena app={app} firstField={first} /> });
}

export function openArena(app: App, field: Level): Promise<void> {
  void app.saves.changeChoices('arena', { field: writeLevelText(field) });
  return enter(app);
}

const numbered = (count: number) =>
  Object.fromEntries(Array.from({ length: count }, (_, index) => [`${index + 1}`, `${index + 1}`]));

function Arena({ app, firstField }: { app: App; firstField: Level }) {
  const text = ARENA_TEXT[app.language];
  const choices = app.saves.choices.arena;
  const saved = app.saves.battles.arena;
  const { people } = choices;
  const field = useMemo(() => readIfSound(choices.field) ?? firstField, [choices.field]);
  const [chosenPerson, setPerson] = useState(0);
  const person = Math.min(chosenPerson, people - 1);
  const fewestBots = (among: number) => (among === 1 ? 1 : 0);

  function change(changes: Partial<ArenaChoices>) {
    const changed = { ...choices, ...changes };
    const bots = Math.min(Math.max(changed.bots, fewestBots(changed.people)), MAX_SEATS - changed.people);
    void app.saves.changeChoices('arena', { ...changes, bots });
  }
  function changeProfile(profile: Profile) {
    if (person === 0) storeProfile(app, profile);
    else change({ guests: choices.guests.map((guest, index) => (index === person - 1 ? profile : guest)) });
  }

  return (
    <Page
      app={app}
      title={app.text.modes.arena}
      footer={<StartButtons app={app} saved={saved} onPlay={() => play(app, planMatch(app, field, choices))} />}
    >
      {saved && <p class="note">{text.newMatchOnly}</p>}
      <div class="columns">
        <Card title={text.match}>
          <p class="note">{text.brief(ARENA_MATCH.kills, ARENA_MATCH.ticks / TICKS_PER_SECOND / 60)}</p>
          <Choice
            label={text.people}
            options={numbered(MAX_PEOPLE)}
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
          <FieldPicker app={app} field={field} onChange={(chosen) => change({ field: writeLevelText(chosen) })} />
        </Card>
        <Card title={people > 1 ? app.text.player(person + 1) : text.yourTank}>
          {people > 1 && (
            <Choice
              label={text.yourTank}
              options={numbered(people)}
              value={`${person + 1}`}
              onChange={(number) => setPerson(Number(number) - 1)}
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
