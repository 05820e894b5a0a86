import './act-map.css';
import { Fragment } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { stepsOf } from '../../../modes/expedition/map.ts';
import { actOf } from '../../../modes/expedition/rules.ts';
import { stopOf, type Run } from '../../../modes/runs/run.ts';
import { Icon } from '../../widgets/icon.tsx';
import { DoorFace, StopSign } from './door.tsx';
import { FittedTankPicture } from './fitted-tank.tsx';
import { ROCK, TREE } from './icons.ts';
import type { SeatProps } from './stop-props.ts';

export interface DoorProps {
  onDoor(stop: number): void;
  /** In a room, who has voted for which door. */
  votes?: readonly { name: string; stop: number }[];
}

const GROUNDS = 3;

/** The act that the run's doors lead into. */
export const actAhead = (run: Run) => actOf(run.route[stopOf(run).doors[0]!]!.battle);

/** Which of the style sheet's grounds that act lies on. */
export const groundAhead = (run: Run) => actAhead(run) % GROUNDS;

function reachableFrom({ route }: Run, start: number): Set<number> {
  const places = new Set([start]);
  for (const place of places) for (const door of route[place]!.doors) places.add(door);
  return places;
}

/** The act's stops, from the bottom up or from left to right. Those that can be entered now are opened out as doors. */
export function ActMap({ app, run, seat, onDoor, votes = [] }: SeatProps & DoorProps) {
  const { text } = app;
  const { route, path } = run;
  const here = path.at(-1)!;
  const { doors } = stopOf(run);
  const inAct = stepsOf(run, actAhead(run));
  const steps = inAct.flat().includes(here) ? inAct : [[here], ...inAct];
  const ahead = reachableFrom(run, here);
  const stateOf = (place: number) => (path.includes(place) ? 'taken' : ahead.has(place) ? 'ahead' : 'missed');

  const map = useRef<HTMLDivElement>(null);
  useLayoutEffect(
    () => map.current!.querySelector('button')!.scrollIntoView({ block: 'center', inline: 'center' }),
    [],
  );

  function stopAt(place: number) {
    const stop = route[place]!;
    const lane = { '--lane': stop.lane! + 1 };
    if (doors.includes(place))
      return (
        <button
          class="door pop"
          style={{ ...lane, '--order': stop.lane }}
          data-testid="door"
          data-kind={stop.kind}
          onClick={() => onDoor(place)}
        >
          <DoorFace text={text} run={run} stop={stop} />
          <span class="door-votes">
            {votes.map((vote) => vote.stop === place && <span class="chip pop">{vote.name}</span>)}
          </span>
        </button>
      );
    return (
      <span
        class="map-stop"
        style={lane}
        role="img"
        aria-label={place === here ? text.stops.here : text.stops.kinds[stop.kind]}
        data-state={place === here ? 'here' : stateOf(place)}
      >
        {place === here ? (
          <FittedTankPicture app={app} run={run} seat={seat} />
        ) : (
          <StopSign text={text} run={run} stop={stop} />
        )}
      </span>
    );
  }

  return (
    <div ref={map} class="act-map" role="group" aria-label={text.run.route} data-ground={groundAhead(run)}>
      {steps.map((places, step) => {
        const isPast = route[places[0]!]!.step! < route[here]!.step!;
        const roads = places.flatMap((from) => route[from]!.doors.map((to) => ({ from, to })));
        const across = (place: number) => (100 * (route[place]!.lane! + 0.5)) / 3;
        return (
          <Fragment key={places[0]}>
            <div class="map-step" data-past={isPast} data-doors={places.some((place) => doors.includes(place))}>
              {places.map(stopAt)}
            </div>
            {step < steps.length - 1 && (
              <div class="map-roads" data-past={isPast} data-open={places.includes(here)} aria-hidden="true">
                <Icon path={(run.seed + step) % 3 ? TREE : ROCK} filled />
                <svg viewBox="0 0 100 100" preserveAspectRatio="none">
                  {roads.map(({ from, to }) => (
                    <path
                      d={`M${across(from)} 100C${across(from)} 45 ${across(to)} 55 ${across(to)} 0`}
                      data-state={
                        from === here
                          ? 'open'
                          : stateOf(to) === 'taken'
                            ? stateOf(from)
                            : ahead.has(from)
                              ? 'ahead'
                              : 'missed'
                      }
                    />
                  ))}
                </svg>
              </div>
            )}
          </Fragment>
        );
      })}
    </div>
  );
}
