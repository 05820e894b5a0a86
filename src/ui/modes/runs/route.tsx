import './route.css';
import { useMemo } from 'preact/hooks';
import { goalOf } from '../../../game/rules.ts';
import { markOf, type Mark } from '../../../modes/runs/results.ts';
import { briefingOf, setupOf } from '../../../modes/runs/battles.ts';
import { hasEnded, type Run } from '../../../modes/runs/run.ts';
import { isBossKind } from '../../../game/kinds.ts';
import { paintTank } from '../../../render/portrait.ts';
import { paintLevel } from '../../../render/thumbnail.ts';
import { isShownTurned } from '../../../render/turning/quarter-turn.ts';
import { turnLevel } from '../../../render/turning/turned-battle.ts';
import type { App } from '../../app/app.ts';
import { useRerender, useWindowEvent } from '../../app/hooks.ts';
import { GOAL_ICONS } from '../../widgets/encounters.tsx';
import { Icon } from '../../widgets/icon.tsx';
import { CHECK, CROSS, STAR } from '../../widgets/icons.ts';
import { Picture } from '../../widgets/picture.tsx';

const MARK_ICONS: Partial<Record<Mark, string>> = { flawless: STAR, won: CHECK, lost: CROSS };

/** The battles of the lap that the run is on. */
function battlesOn(run: Run, current: number): number[] {
  const length = run.length;
  const before = Math.floor(Math.max(current - 1, 0) / length) * length;
  return Array.from({ length }, (_, place) => before + place + 1);
}

const describe = ({ text: { run } }: App, battle: number, mark: Mark) =>
  run.markedBattle({ battle, mark: run.marks[mark] });

/** A run's maps in order, with its bosses on them and the player's tank on the next. */
export function Route({ app, run, showsTank = true }: { app: App; run: Run; showsTank?: boolean }) {
  const next = hasEnded(run) ? 0 : run.results.length + 1;
  const battles = battlesOn(run, next || run.results.length);
  const setups = useMemo(() => battles.map((battle) => setupOf(run, battle)), [run.seed, battles[0]]);
  const { hull, colour, stars } = run.members[0]!.seat;
  const { paint } = app.saves.settings;
  useWindowEvent('resize', useRerender());
  return (
    <ol class="route" aria-label={app.text.run.route}>
      {setups.map((setup) => {
        const { battle, scenery } = setup.run!;
        const isTurned = isShownTurned(setup, { width: innerWidth, height: innerHeight });
        const level = isTurned ? turnLevel(setup.level) : setup.level;
        const mark = markOf(run.results[battle - 1]);
        const isNext = showsTank && battle === next;
        const icon = MARK_ICONS[mark] ?? (level.goal && GOAL_ICONS[goalOf(level)]);
        return (
          <li key={battle} class={mark} aria-current={isNext && 'step'} aria-label={describe(app, battle, mark)}>
            <Picture class="route-map" subject={level} paint={(canvas) => paintLevel(canvas, level, scenery)} />
            {isNext ? (
              <Picture
                class="route-tank"
                subject={hull}
                paint={(canvas) => paintTank(canvas, hull, { colour, stars, paint })}
              />
            ) : level.boss && mark === 'unfought' ? (
              <Picture class="route-tank" subject={level} paint={(canvas) => paintTank(canvas, level.boss!)} />
            ) : (
              icon && <Icon path={icon} filled={mark === 'flawless'} />
            )}
            <b aria-hidden="true">{battle}</b>
          </li>
        );
      })}
    </ol>
  );
}

/** The same in one line, for a dialog. */
export function RouteStrip({ app, run }: { app: App; run: Run }) {
  return (
    <ol class="route-strip" aria-label={app.text.run.route}>
      {battlesOn(run, run.results.length).map((battle) => {
        const mark = markOf(run.results[battle - 1]);
        const isBoss = isBossKind(briefingOf(run, battle).goal ?? '');
        const icon = MARK_ICONS[mark] ?? (isBoss && GOAL_ICONS.boss);
        return (
          <li class={isBoss ? `${mark} boss` : mark} aria-label={describe(app, battle, mark)}>
            {icon && <Icon path={icon} filled={icon === STAR || icon === GOAL_ICONS.boss} />}
          </li>
        );
      })}
    </ol>
  );
}
