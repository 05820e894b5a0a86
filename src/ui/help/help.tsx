import './guide.css';
import type { ComponentChildren } from 'preact';
import { BOSS_KINDS, ENEMY_KINDS, isEnemyKind, TANKS } from '../../game/kinds.ts';
import { PICK_UP_KINDS } from '../../game/pick-ups.ts';
import { LEVEL_GOALS, OBJECTIVE_NAMES } from '../../game/rule-sets.ts';
import { BARREL, BASE, GROUND, TERRAINS, type Terrain } from '../../game/terrain.ts';
import { TRAIT_NAMES } from '../../game/upgrades/data/traits.ts';
import { keyLabel, keysWith } from '../../input/keys.ts';
import { paintPickUp, paintTerrain } from '../../render/icons.ts';
import { paintTank } from '../../render/portrait.ts';
import type { App } from '../app/app.ts';
import { CrateGuide } from '../modes/arena/guide.tsx';
import { describeEncounter, type Encounter } from '../widgets/encounters.tsx';
import { Icon } from '../widgets/icon.tsx';
import { CHEVRONS, CROSSHAIR, KEYBOARD } from '../widgets/icons.ts';
import { Medal, MEDALS } from '../widgets/medals.tsx';
import { Card, Page } from '../widgets/page.tsx';
import { Picture } from '../widgets/picture.tsx';

const WARNING = 'M12 3 2 20h20zm0 7v4m0 3v.1';
const GAMEPAD = 'M7 7h10c4 0 6 11 3 11-2 0-3-3-4-3H8c-1 0-2 3-4 3C1 18 3 7 7 7m1 2.5v3M6.5 11h3m6.5 0h.1';

/** The base is shown with the goal, and the barrel as a battle introduces it. */
const PLAIN_TERRAINS = ([...TERRAINS.keys()] as Terrain[]).filter(
  (terrain) => terrain !== GROUND && terrain !== BASE && terrain !== BARREL,
);

export function enter(app: App): void {
  app.open({ name: 'help', view: () => <Help app={app} /> });
}

const entry = (picture: ComponentChildren, { name, note }: { name: string; note: string }) => (
  <li>
    {picture}
    <p>
      <b>{name}</b> <span class="note">{note}</span>
    </p>
  </li>
);

function Help({ app }: { app: App }) {
  const text = app.text.help;
  const keys = keysWith(app.saves.settings.keys);
  const either = (codes: string[]) => codes.map(keyLabel).join(' / ');
  const driving = ([1, 2] as const).map((set) =>
    [keys[`up${set}`], keys[`left${set}`], keys[`down${set}`], keys[`right${set}`]].map(either).join(' '),
  );
  const terrainEntry = (terrain: Exclude<Terrain, typeof GROUND | typeof BARREL>) => {
    const { name } = TERRAINS[terrain];
    const picture = <Picture paint={(canvas) => paintTerrain(canvas, terrain)} />;
    return entry(picture, { name: app.text.terrains[name], note: text.terrain[name] });
  };
  const encounterEntry = (encounter: Encounter) => {
    const { picture, name, note } = describeEncounter(encounter, app.text);
    return entry(picture, {
      name,
      note: isEnemyKind(encounter) ? text.withPoints({ note, points: TANKS[encounter].points }) : note,
    });
  };
  const card = (heading: keyof typeof text.headings, entries: ComponentChildren, note?: string) => (
    <Card title={text.headings[heading]}>
      {note && <p class="note">{note}</p>}
      <ul class="guide">{entries}</ul>
    </Card>
  );

  return (
    <Page app={app} title={app.text.help.title}>
      <div class="columns">
        {card('goal', [
          entry(<Picture paint={(canvas) => paintTank(canvas, 'player')} />, text.you),
          terrainEntry(BASE),
          entry(<Icon path={WARNING} />, text.signals),
          entry(<Picture paint={(canvas) => paintTank(canvas, 'player', { colour: 1 })} />, text.wingman),
        ])}
        {card('controls', [
          entry(<Icon path={CROSSHAIR} />, text.touch),
          entry(<Icon path={KEYBOARD} />, {
            name: text.keyboard.name,
            note: text.keyboard.note({
              drive: driving.join(' / '),
              fire: either(keys.fire1),
              pause: either(keys.pause),
              mute: either(keys.mute),
            }),
          }),
          entry(<Icon path={GAMEPAD} />, text.gamepad),
          entry(<Icon path={CHEVRONS} />, { name: app.text.dash.name, note: app.text.dash.help(either(keys.dash1)) }),
        ])}
        {card('goals', [...LEVEL_GOALS, ...OBJECTIVE_NAMES, 'spotter' as const].map(encounterEntry))}
        {card('enemies', ENEMY_KINDS.map(encounterEntry))}
        {card('elites', TRAIT_NAMES.map(encounterEntry), text.elites)}
        {card('bosses', BOSS_KINDS.map(encounterEntry), describeEncounter('boss', app.text).note)}
        {card('terrain', [...PLAIN_TERRAINS.map(terrainEntry), encounterEntry('barrel')])}
        {card(
          'pickUps',
          PICK_UP_KINDS.map((kind) =>
            entry(<Picture paint={(canvas) => paintPickUp(canvas, kind)} />, {
              name: app.text.pickUps[kind],
              note: text.pickUps[kind],
            }),
          ),
          text.pickUpsNote,
        )}
        <Card title={app.text.modes.arena}>
          <ul class="guide">{(['kills', 'teams'] as const).map(encounterEntry)}</ul>
          <CrateGuide app={app} />
        </Card>
        {card(
          'medals',
          MEDALS.map(({ name, icon }) =>
            entry(<Medal icon={icon} earned />, { name: app.text.medals[name], note: text.medals[name] }),
          ),
        )}
      </div>
    </Page>
  );
}
