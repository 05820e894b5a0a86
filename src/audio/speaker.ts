import { Howl, Howler } from 'howler';
import { createLimiter, MASTER_VOLUME } from './limiter.ts';
import type { Recipe } from './recipe.ts';
import { renderToWavUrl } from './synth.ts';

/** Gives Howler its context, with a limiter last in line. Returns null where there is no Web Audio. */
export function openSpeaker(): AudioContext | null {
  // Howler's unlocking replaces the context, and it hoards whatever is played while its own `state` is not
  // running, a state that misses interruptions. We watch the real context instead.
  Howler.autoUnlock = Howler.autoSuspend = false;
  Howler.volume(MASTER_VOLUME);
  if (!Howler.usingWebAudio) return null;
  Object.assign(Howler, { state: 'running' });

  const { ctx, masterGain } = Howler;
  masterGain.disconnect();
  masterGain.connect(createLimiter(ctx)).connect(ctx.destination);
  return ctx;
}

/** Where every sound meets, ahead of the limiter. */
export const mixer = () => Howler.masterGain;

/** Resolves once the sound can start without delay. */
export async function load(recipe: Recipe): Promise<Howl> {
  const src = await renderToWavUrl(recipe);
  const howl = new Howl({ src, format: ['wav'] });
  await new Promise((resolve) => howl.once('load', resolve));
  URL.revokeObjectURL(src);
  return howl;
}
