import { useLayoutEffect } from 'preact/hooks';
import type { Tune } from '../../audio/music/tunes.ts';
import type { App } from './app.ts';

/** Plays a tune for as long as the component is on screen. */
export function useTune({ audio }: App, tune: Tune | null): void {
  useLayoutEffect(() => {
    audio.setMusic(tune);
    return () => audio.setMusic(null);
  }, [tune]);
}
