import type { ComponentChildren } from 'preact';
import type { BossKind, EnemyKind } from '../../game/kinds.ts';
import type { GoalName, ObjectiveName } from '../../game/rule-sets.ts';
import { BARREL } from '../../game/terrain.ts';
import { isTrait, type TraitName } from '../../game/upgrades/data/traits.ts';
import { paintTerrain } from '../../render/icons.ts';
import { paintElite, paintTank } from '../../render/portrait.ts';
import type { Messages } from '../../text/messages.ts';
import { Icon } from './icon.tsx';
import { CROSSHAIR, FLAG, TROPHY } from './icons.ts';
import { Picture } from './picture.tsx';

const FACTORY = 'M3 20V10l6 4v-4l6 4V4h5v16z';
const BALLOON = 'M10 17C7 14 5 12 5 9a7 7 0 0 1 14 0c0 3-2 5-5 8zm0 3h4v2h-4z';

export const GOAL_ICONS: Record<GoalName | ObjectiveName, string> = {
  clear: CROSSHAIR,
  hold: 'M6 3h12M6 21h12M7 3c0 6 5 6 5 9s-5 3-5 9M17 3c0 6-5 6-5 9s5 3 5 9',
  demolish: FACTORY,
  escort: 'M2 6h12v10H2zm12 4h4l4 3v3h-8M7 19h.1M18 19h.1',
  boss: 'M4 19 3 7l5 5 4-7 4 7 5-5-1 12z',
  relays: 'M12 10v11M8 21h8M8.5 13a5 5 0 1 1 7 0M5.5 16a9 9 0 1 1 13 0',
  factories: FACTORY,
  courier: 'M8 6h14v12H8zm0 0 7 7 7-7M2 9h3M1 13h4M3 17h2',
  crates: 'M4 4h16v16H4zm0 0 16 16M20 4 4 20',
  captive: 'M4 21V10a8 7 0 0 1 16 0v11zM9.3 3.5V21M14.7 3.5V21M4 12h16',
  kills: TROPHY,
  teams: FLAG,
};

/** Anything that needs a line of explanation. */
export type Encounter = EnemyKind | TraitName | BossKind | GoalName | ObjectiveName | 'barrel' | 'spotter';

interface Description {
  picture: ComponentChildren;
  name: string;
  note: string;
}

const isGoal = (encounter: Encounter): encounter is GoalName | ObjectiveName => Object.hasOwn(GOAL_ICONS, encounter);

/** The same in How to play as when it is first met. */
export function describeEncounter(encounter: Encounter, text: Messages): Description {
  if (isGoal(encounter)) {
    return { picture: <Icon path={GOAL_ICONS[encounter]} />, ...text.goals[encounter] };
  }
  if (isTrait(encounter)) {
    const { name, note } = text.traits[encounter];
    const picture = <Picture subject={encounter} paint={(canvas) => paintElite(canvas, 'basic', encounter)} />;
    return { picture, name: text.encounters.elite(name), note };
  }
  if (encounter === 'spotter') {
    return { picture: <Icon path={BALLOON} />, name: text.attackers.spotter, note: text.encounters.spotter };
  }
  const paint = (canvas: HTMLCanvasElement) =>
    encounter === 'barrel' ? paintTerrain(canvas, BARREL) : paintTank(canvas, encounter);
  return {
    picture: <Picture subject={encounter} paint={paint} />,
    name: text.attackers[encounter],
    note: text.encounters[encounter],
  };
}
