import type { ComponentChildren } from 'preact';
import type { AchievementName } from '../../play/garage/achievements.ts';
import type { Messages } from '../../text/messages.ts';
import { GOAL_ICONS } from '../widgets/encounters.tsx';
import { Icon } from '../widgets/icon.tsx';
import { CROSSHAIR, FRIENDS, STAR, TROPHY } from '../widgets/icons.ts';
import { BOLT } from '../widgets/medals.tsx';

const ICONS: Record<AchievementName, string> = {
  doubleKill: 'm5 6 6 6-6 6m8-12 6 6-6 6',
  riposte: 'M9 14 4 9l5-5M4 9h10a5 5 0 0 1 0 11h-3',
  quickDraw: BOLT,
  longShot: 'M3 21 20 4m-8 0h8v8M3 16l5 5',
  sharpshooter: CROSSHAIR,
  rescue: 'M6 17v-6a6 6 0 0 1 12 0v6l2 1H4zm4 4h4',
  wholeWall: 'M3 6h18v12H3zm0 6h18M12 6v6m-4 0v6m8-6v6',
  ambush: 'm12 3 7 13H5zm0 13v5',
  grenade: 'M12 8a6 6.5 0 1 0 .01 0M10 8V4h5l4 5M6 14.5h12',
  freeze: 'M12 3a9 9 0 1 0 .01 0M12 7v5l3 3',
  steel: 'M4 4h16v16H4zm9 0-3 6 4 3-3 7',
  teamwork: FRIENDS,
  barrels: 'M7 4h10q3 8 0 16H7Q4 12 7 4M6 9h12M6 15h12',
  defuse: 'M10 9a6 6 0 1 0 .01 0M14 10l3-4m3 0h1m-3-3V2',
  flank: 'M12 3 5 6v6c0 4 3 7 7 9 4-2 7-5 7-9V6zm0 13V9m-3 2 3-3 3 3',
  mine: 'M12 7a5 5 0 1 0 .01 0M12 3v4m0 10v4M3 12h4m10 0h4M6 6l2 2m8 8 2 2M18 6l-2 2m-8 8-2 2',
  drift: 'M6 20c0-7 6-8 4-16m4 16c0-7 6-8 4-16',
  commander: 'm6 9 6-5 6 5M6 14.5l6-5 6 5M6 20l6-5 6 5',
  factories: GOAL_ICONS.demolish,
  escort: GOAL_ICONS.escort,
  boss: GOAL_ICONS.boss,
  combination: STAR,
  skirmish: 'M4 18a9 9 0 1 1 16 0M12 15l5-6',
  payback: TROPHY,
};

interface AchievementProps {
  text: Messages;
  name: AchievementName;
  earned?: boolean;
  /** Beside its name. */
  children?: ComponentChildren;
}

/** Its badge, its name and how it is earned. */
export function Achievement({ text, name, earned = true, children }: AchievementProps) {
  const { name: title, note: how } = text.achievements[name];
  return (
    <>
      <span class={earned ? 'medal earned' : 'medal'}>
        <Icon path={ICONS[name]} />
      </span>
      <span class="entry-words">
        <b>
          {title} {children}
        </b>{' '}
        <small>{how}</small>
      </span>
    </>
  );
}
