import type { RenderableProps } from 'preact';
import { MAX_STARS } from '../../game/kinds.ts';
import { paintTank } from '../../render/portrait.ts';
import { formatScore, scoreOf } from '../text/format.ts';
import { Icon } from '../widgets/icon.tsx';
import { STAR } from '../widgets/icons.ts';
import { Picture } from '../widgets/picture.tsx';
import { headingOf } from './heading.ts';
import { useHudValue, type HudProps } from './hud-hooks.ts';
import { HitPips, RunReadouts } from './run-readouts.tsx';

/** The battle's name, the score and the players' lives. The goal's progress goes beside it. */
export function DefenceHud({ children, ...props }: RenderableProps<HudProps>) {
  const { app, match } = props;
  const { kind, name } = headingOf(app, match.state.setup);
  return (
    <header class="hud-main">
      <h1 class="readout">
        <span class="label">{kind}</span> {children} <b>{name}</b>
      </h1>
      {match.state.rules.scrapTicks > 0 ? <RunReadouts {...props} /> : <Score {...props} />}
      <div class="crews">
        {match.state.seats.map((_, seat) => (
          <Crew {...props} seat={seat} />
        ))}
      </div>
    </header>
  );
}

function Score(props: HudProps) {
  const score = useHudValue(props, () => scoreOf(props.match.state));
  return (
    <p class="readout score">
      <span class="label">{props.app.text.score}</span> <b>{formatScore(score)}</b>
    </p>
  );
}

function Crew(props: HudProps & { seat: number }) {
  const { app, match, seat } = props;
  const { hull, colour } = match.state.setup.seats[seat]!;
  const paint = seat === match.localSeats[0] ? app.saves.settings.paint : '';
  const lives = useHudValue(props, () => match.state.seats[seat]!.lives);
  const stars = useHudValue(props, () => match.state.seats[seat]!.stars);
  return (
    <p class="crew" role="img" aria-label={`${app.text.lives(lives)}, ${app.text.stars(stars)}`}>
      <Picture subject={stars} paint={(canvas) => paintTank(canvas, hull, { colour, stars, paint })} />
      <b>×{lives}</b>
      {match.state.setup.run && <HitPips {...props} />}
      {match.state.rules.drops.length > 0 &&
        Array.from({ length: MAX_STARS }, (_, star) => <Icon path={STAR} filled={star < stars} />)}
    </p>
  );
}
