import { Howl } from 'howler';
import type { Score } from './music/score.ts';
import { SOUNDS, type Sound } from './sounds/catalogue.ts';
import type { Recipe } from './synth/recipe.ts';
import { SAMPLE_RATE } from './synth/synth.ts';
import type { Jobs } from './synth/worker.ts';

export type Bank = ReturnType<typeof createBank>;

/** Has a worker render sounds, so that no frame waits for them, and loads them into howler. */
export function createBank() {
  const worker = new Worker(new URL('./synth/worker.ts', import.meta.url), { type: 'module' });
  const replies: ((result: never) => void)[] = [];
  worker.addEventListener('message', ({ data }) => replies.shift()?.(data as never));
  const howls = new Set<Howl>();
  const requests = new Map<Sound, Promise<void>>();
  const ready = new Map<Sound, Howl>();

  function run<Job extends keyof Jobs>(job: Job, input: Parameters<Jobs[Job]>[0]) {
    worker.postMessage([job, input]);
    return new Promise<ReturnType<Jobs[Job]>>((resolve) => replies.push(resolve));
  }

  async function howlOf(wav: Blob): Promise<Howl> {
    const src = URL.createObjectURL(wav);
    const howl = new Howl({ src, format: ['wav'] });
    howls.add(howl);
    await new Promise((resolve) => howl.once('load', resolve));
    URL.revokeObjectURL(src);
    return howl;
  }

  function load(sound: Sound): Promise<void> {
    const render = async () => void ready.set(sound, await howlOf(await run('effect', SOUNDS[sound])));
    if (!requests.has(sound)) requests.set(sound, render());
    return requests.get(sound)!;
  }

  function unload(howl: Howl) {
    if (howls.delete(howl)) howl.unload();
  }

  return {
    load,
    unload,
    /** Undefined until it has loaded. */
    get: (sound: Sound) => ready.get(sound),
    loadTune: async (score: Score) => howlOf(await run('tune', score)),
    async loadBuffer(recipe: Recipe): Promise<AudioBuffer> {
      const samples = await run('samples', recipe);
      const buffer = new AudioBuffer({ length: samples.length, sampleRate: SAMPLE_RATE });
      buffer.copyToChannel(samples, 0);
      return buffer;
    },
    close() {
      worker.terminate();
      howls.forEach(unload);
    },
  };
}
