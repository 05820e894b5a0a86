import { useLayoutEffect } from 'preact/hooks';
import type { FinishedBattle } from '../../play/local-match.ts';
import { createReplay } from '../../replay/replay.ts';
import { offerBattle } from '../../storage/busiest-battles.ts';
import type { App } from '../app/app.ts';
import { Icon } from '../widgets/icon.tsx';

const CAMERA = 'M3 7h12v10H3zm12 4 6-3v8l-6-3';

/** A run, by its id, and the battle of it that has just ended. */
export interface ClipSource {
  run: string;
  battle: Pick<FinishedBattle, 'state' | 'recording'>;
}

/** Keeps a battle that has just ended, if the run's clip may come to be cut from it. */
export function useKeptForClip({ saves }: App, source: ClipSource | undefined): void {
  useLayoutEffect(() => {
    if (!source) return;
    // A battle that is too long for a replay is refused, and the clip comes from another.
    offerBattle(saves.store, source.run, createReplay(source.battle.state, source.battle.recording)).catch(() => {});
  }, [source?.battle.state]);
}

interface ClipButtonProps {
  app: App;
  source: ClipSource;
  name: string;
  sharePicture(): void;
}

/** Nothing in a browser that has no encoder, where the picture is what is offered. */
export function ClipButton({ app, source: { run, battle }, name, sharePicture }: ClipButtonProps) {
  if (!('VideoEncoder' in window)) return null;
  async function open() {
    const { openClip } = await import('./clip-screen.tsx');
    openClip(app, { run, lastBattle: createReplay(battle.state, battle.recording), name, sharePicture });
  }
  return (
    <button class="gold" data-testid="share-clip" onClick={open}>
      <Icon path={CAMERA} />
      {app.text.clip.share}
    </button>
  );
}
