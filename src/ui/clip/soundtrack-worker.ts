// Mixing takes a second or more, which the page would spend frozen.
import { mixDown } from '../../audio/mixdown.ts';
import { renderTune } from '../../audio/music/render-tune.ts';
import type { Score } from '../../audio/music/score.ts';
import type { Stereo } from '../../audio/synth/pcm.ts';
import { SAMPLE_RATE } from '../../audio/synth/synth.ts';

export interface SoundtrackJob {
  takes: Parameters<typeof mixDown>[0];
  score: Score;
  start: number;
  seconds: number;
}

const FADE_SAMPLES = SAMPLE_RATE / 4;

addEventListener('message', ({ data: { takes, score, start, seconds } }: MessageEvent<SoundtrackJob>) => {
  const music = renderTune(score).map((channel) => channel.slice(0, seconds * SAMPLE_RATE)) as Stereo;
  const mix = mixDown(takes, music, start);
  postMessage(
    mix.map((channel) => channel.map((sample, at) => sample * Math.min((channel.length - at) / FADE_SAMPLES, 1))),
  );
});
