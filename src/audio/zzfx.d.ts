declare module 'zzfx' {
  export const ZZFX: {
    volume: number;
    sampleRate: number;
    audioContext: AudioContext;
    buildSamples(...parameters: number[]): number[];
  };
}

declare module 'zzfx/wav.js' {
  export function buildWavURL(channels: Float32Array[], sampleRate: number): string;
}
