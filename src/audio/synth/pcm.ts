import { SAMPLE_RATE } from './synth.ts';

export type Stereo = [left: Float32Array<ArrayBuffer>, right: Float32Array<ArrayBuffer>];

export function silence(seconds: number): Stereo {
  const length = Math.round(seconds * SAMPLE_RATE);
  return [new Float32Array(length), new Float32Array(length)];
}

interface Placement {
  at: number;
  gain: number;
  /** From -1, the left, to 1. */
  pan: number;
  rate?: number;
  /** The stretch of it that is heard. */
  from?: number;
  until?: number;
}

/** Adds a sound to a mix, panned as Web Audio pans it. Times are seconds into the mix. */
export function mixInto([left, right]: Stereo, samples: Float32Array, placement: Placement): void {
  const { at, gain, pan, rate = 1, from = 0, until = Infinity } = placement;
  const angle = ((pan + 1) * Math.PI) / 4;
  const [leftGain, rightGain] = [gain * Math.cos(angle), gain * Math.sin(angle)];
  const start = Math.round(at * SAMPLE_RATE);
  const end = Math.min(start + (samples.length - 1) / rate, until * SAMPLE_RATE, left.length);
  for (let index = Math.max(start, Math.ceil(from * SAMPLE_RATE), 0); index < end; index++) {
    const place = (index - start) * rate;
    const before = Math.floor(place);
    const sample = samples[before]! + (place - before) * (samples[before + 1]! - samples[before]!);
    left[index]! += leftGain * sample;
    right[index]! += rightGain * sample;
  }
}

/** A 16-bit WAV file. */
export function wavOf(channels: readonly Float32Array[]): Uint8Array<ArrayBuffer> {
  const count = channels.length;
  const size = 2 * count * channels[0]!.length;
  const file = new Uint8Array(44 + size);
  file.set(new TextEncoder().encode('RIFF....WAVEfmt ....................data'));
  const words = new Uint32Array(file.buffer, 0, 11);
  words[1] = 36 + size;
  words.set([16, 1 | (count << 16), SAMPLE_RATE, 2 * count * SAMPLE_RATE, (2 * count) | (16 << 16)], 4);
  words[10] = size;
  const data = new Int16Array(file.buffer, 44);
  channels.forEach((samples, channel) => {
    for (let at = 0; at < samples.length; at++) {
      data[at * count + channel] = 32767 * Math.max(-1, Math.min(samples[at]!, 1));
    }
  });
  return file;
}
