import './commander.css';
import { bossOf } from '../../game/bosses/bosses.ts';
import type { State } from '../../game/state.ts';
import { COMMANDERS } from '../../render/art/cast/commanders.ts';
import { Speech } from '../widgets/cast.tsx';
import { useHudValue, type HudProps } from './hud-hooks.ts';

/** A boss's commander speaks only while it can do no harm: as it enters, and once it is beaten. */
function lineIn(state: State): 'taunt' | 'lastWords' | false {
  if (state.outcome) return state.outcome.cause === 'boss' ? 'lastWords' : false;
  return bossOf(state)?.action === 'enter' ? 'taunt' : false;
}

export function Commander(props: HudProps) {
  const { app, match } = props;
  const { boss } = match.state.setup.level;
  const line = useHudValue(props, () => lineIn(match.state));
  if (!boss || !line) return null;
  const words = app.text.cast.commanders[boss];
  return (
    <div class="commander" data-line={line}>
      <Speech portrait={COMMANDERS[boss]} name={words.name} line={words[line]} />
    </div>
  );
}
