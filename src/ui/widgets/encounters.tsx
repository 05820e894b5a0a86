import type { ComponentChildren } from 'preact';
import type { BossKind, EnemyKind } from '../../game/kinds.ts';
import type { GoalName } from '../../game/rule-sets.ts';
import { BARREL } from '../../game/terrain.ts';
import { paintTerrain } from '../../render/icons.ts';
import { paintTank } from '../../render/portrait.ts';
import type { Messages } from '../../text/messages.ts';
import { Icon } from './icon.tsx';
import { CROSSHAIR, FLAG, TROPHY } from './icons.ts';
import { Picture } from './picture.tsx';

export const GOAL_ICONS: Record<GoalName, string> = {
  clear: CROSSHAIR,
  hold: 'M6 3h12M6 21h12M7 3c0 6 5 6 5 9s-5 3-5 9M17 3c0 6-5 6-5 9s5 3 5 9',
  demolish: 'M3 20V10l6 4v-4l6 4V4h5v16z',
  escort: 'M2 6h12v10H2zm12 4h4l4 3v3h-8M7 19h.1M18 19h.1',
  boss: 'M4 19 3 7l5 5 4-7 4 7 5-5-1 12z',
  kills: TROPHY,
  teams: FLAG,
};

/** Anything that needs a line of explanation. */
export type Encounter = EnemyKind | BossKind | GoalName | 'barrel';

interface Description {
  picture: ComponentChildren;
  name: string;
  note: string;
}

const isGoal = (encounter: Encounter): encounter is GoalName => Object.hasOwn(GOAL_ICONS, encounter);

/** The same in How to play as when it is first met. */
export function describeEncounter(encounter: Encounter, text: Messages): Description {
  if (isGoal(encounter)) {
    return { picture: <Icon path={GOAL_ICONS[encounter]} />, ...text.goals[encounter] };
  }
  const paint = (canvas: HTMLCanvasElement) =>
    encounter === 'barrel' ? paintTerrain(canvas, BARREL) : paintTank(canvas, encounter);
  return {
    picture: <Picture subject={encounter} paint={paint} />,
    name: text.attackers[encounter],
    note: text.encounters[encounter],
  };
}
