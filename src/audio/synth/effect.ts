import type { Recipe } from './recipe.ts';
import { render, SAMPLE_RATE } from './synth.ts';

export interface Effect {
  recipe: Recipe;
  /** The level of its loudest 50 ms on a small speaker, in decibels. */
  loudness: number;
  /** It has no echo. */
  dry?: boolean;
}

const ECHO_SECONDS = 0.16;
/** In samples. They share no factor, so the echoes blur into a room. */
const ECHO_DELAYS = [1109, 1481, 1867, 2293];
const SMALL_SPEAKER_HZ = 350;
const CEILING = 0.89;

function addEchoes(samples: Float32Array): void {
  const direct = samples.slice();
  for (const delay of ECHO_DELAYS) {
    const line = new Float32Array(delay);
    for (let at = 0, echo = 0; at < samples.length; at++) {
      echo += 0.5 * (line[at % delay]! - echo);
      line[at % delay] = direct[at]! + 0.55 * echo;
      samples[at]! += 0.09 * echo * Math.min((samples.length - 1 - at) / (ECHO_SECONDS * SAMPLE_RATE), 1);
    }
  }
}

/** The root mean square of the loudest 50 ms, without the bass. */
function loudestOf(samples: Float32Array): number {
  const squares = new Float32Array(SAMPLE_RATE / 20);
  let [bass, sum, most] = [0, 0, 0];
  for (let at = 0; at < samples.length; at++) {
    bass += ((2 * Math.PI * SMALL_SPEAKER_HZ) / SAMPLE_RATE) * (samples[at]! - bass);
    sum -= squares[at % squares.length]!;
    sum += squares[at % squares.length] = (samples[at]! - bass) ** 2;
    most = Math.max(most, sum);
  }
  return Math.sqrt(most / squares.length);
}

/** Brings a recipe to its loudness, so that its gains need only be right against each other, and rounds off its peaks. */
export function renderEffect({ recipe, loudness, dry }: Effect): Float32Array<ArrayBuffer> {
  const samples = render(recipe, dry ? 0 : ECHO_SECONDS);
  if (!dry) addEchoes(samples);
  const gain = 10 ** (loudness / 20) / loudestOf(samples);
  for (let at = 0; at < samples.length; at++) samples[at] = CEILING * Math.tanh((gain * samples[at]!) / CEILING);
  return samples;
}
