import { isOver } from '../../game/outcome.ts';
import type { Setup } from '../../game/setup.ts';
import { TICKS_PER_SECOND } from '../../game/units.ts';
import { beginBattle, resume } from '../../play/local-match.ts';
import type { Match } from '../../play/match.ts';
import { newSeed } from '../battle/launch.tsx';
import type { Renderer } from '../../render/renderer.ts';
import { runFrames } from '../battle/frames.ts';

/** Then the title rests, and spares the battery. */
const ATTRACT_TICKS = 60 * TICKS_PER_SECOND;

/** Has the computer play a battle, silently, until it ends, a minute is up or `leaving` says so. */
export async function runAttractMode(
  setup: Setup,
  renderer: Renderer,
  show: (match: Match) => void,
  leaving: AbortSignal,
): Promise<void> {
  const match = await resume(
    beginBattle({ mode: 'level', setup: { ...setup, seed: newSeed() }, drivers: ['veteran'] }),
  );
  if (leaving.aborted) return;
  show(match);
  const stop = runFrames({
    speed: () => 1,
    tick() {
      renderer.onTick(match.state, match.tick([]));
      if (isOver(match.state) || match.state.tick >= ATTRACT_TICKS) stop();
    },
    draw: (fraction) => renderer.draw(fraction),
  });
  leaving.addEventListener('abort', stop);
}
