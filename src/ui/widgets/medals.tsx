import './medals.css';
import { type StageRecord } from '../../modes/progress.ts';
import { Icon } from './icon.tsx';
import { FLAG } from './icons.ts';

export const BOLT = 'M13 3 6 14h5l-1 7 8-11h-5z';

export const MEDALS = [
  { name: 'cleared', icon: FLAG, isEarned: () => true },
  {
    name: 'flawless',
    icon: 'M12 3 5 6v6c0 4 3 7 7 9 4-2 7-5 7-9V6z',
    isEarned: (record: StageRecord) => record.flawless,
  },
  { name: 'underPar', icon: BOLT, isEarned: (record: StageRecord) => record.underPar },
] as const;

export const medalsIn = (record: StageRecord | undefined) => MEDALS.filter((medal) => record && medal.isEarned(record));

/** Solid when earned, and only an outline when not. */
export function Medal({ icon, earned }: { icon: string; earned: boolean }) {
  return (
    <span class={earned ? 'medal earned' : 'medal'}>
      <Icon path={icon} filled={earned} />
    </span>
  );
}
