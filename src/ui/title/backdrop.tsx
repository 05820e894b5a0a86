import { useLayoutEffect, useMemo, useState } from 'preact/hooks';
import { createBattle } from '../../game/battle.ts';
import type { Level } from '../../game/setup.ts';
import { freshStageSetup } from '../../modes/campaign.ts';
import type { Match } from '../../play/match.ts';
import { useField } from '../battle/use-field.ts';
import { prefersReducedMotion } from '../app/devices.ts';

const IDLE_MS = 5000;

/** The next stage behind the title: still at first, and played by the computer once the title sits idle. */
export function Backdrop({ level, stage, paint }: { level: Level; stage: number; paint: string }) {
  const still = useMemo((): Match => {
    const state = createBattle(freshStageSetup(level, stage, 'normal', 0, 'none'));
    for (const tank of state.tanks) tank.appearing = tank.shield = 0;
    return { state, localSeats: [], tick: () => [] };
  }, []);
  const [match, setMatch] = useState(still);
  const { canvas, room, renderer } = useField(match, paint, { paint });

  useLayoutEffect(() => {
    if (prefersReducedMotion()) return;
    const leaving = new AbortController();
    const timer = setTimeout(async () => {
      const { runAttractMode } = await import('./attract-mode.ts');
      await runAttractMode(still.state.setup, renderer.current!, setMatch, leaving.signal);
    }, IDLE_MS);
    return () => {
      clearTimeout(timer);
      leaving.abort();
    };
  }, []);

  return (
    <div ref={room} class="backdrop" aria-hidden="true">
      <canvas ref={canvas} />
    </div>
  );
}
