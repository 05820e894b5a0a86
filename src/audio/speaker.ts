import type { Recipe } from './recipe.ts';
import { render, SAMPLE_RATE } from './synth.ts';

/** Low enough that the limiter barely touches a lone sound. Its make-up gain gives the level back. */
export const MASTER_VOLUME = 0.55;

/** Holds the sum of all sounds under full scale. */
export const createLimiter = (context: BaseAudioContext) =>
  new DynamicsCompressorNode(context, { threshold: -9, knee: 0, ratio: 20, attack: 0, release: 0.15 });

/** A sound that is playing. */
export interface Voice {
  source: AudioBufferSourceNode;
  gain: AudioParam;
}

export type Speaker = ReturnType<typeof openSpeaker>;

/** Mixes every sound, with a limiter last in line. */
export function openSpeaker() {
  const context = new AudioContext();
  const mixer = new GainNode(context, { gain: MASTER_VOLUME });
  mixer.connect(createLimiter(context)).connect(context.destination);
  const playing = new Set<AudioBufferSourceNode>();

  return {
    context,
    mixer,
    play(options: AudioBufferSourceOptions, volume: number): Voice {
      const source = new AudioBufferSourceNode(context, options);
      const level = new GainNode(context, { gain: volume });
      source.connect(level).connect(mixer);
      source.addEventListener('ended', () => {
        playing.delete(source);
        level.disconnect();
      });
      playing.add(source);
      source.start();
      return { source, gain: level.gain };
    },
    stopAll: () => playing.forEach((source) => source.stop()),
  };
}

export async function renderBuffer(recipe: Recipe): Promise<AudioBuffer> {
  const samples = await render(recipe);
  const buffer = new AudioBuffer({ length: samples.length, sampleRate: SAMPLE_RATE });
  buffer.getChannelData(0).set(samples);
  return buffer;
}
