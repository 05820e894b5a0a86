import {
  AudioBufferSource,
  BufferTarget,
  CanvasSource,
  getFirstEncodableAudioCodec,
  getFirstEncodableVideoCodec,
  Mp4OutputFormat,
  Output,
  Quality,
  WebMOutputFormat,
} from 'mediabunny';
import type { Pause } from '../../replay/playback.ts';
import { fileNameOf } from '../sharing/shareable.ts';
import { CLIP, type createFilm } from './film.ts';

const VIDEO = { width: CLIP.width, height: CLIP.height, quality: new Quality({ bitrate: 4e6 }) };
const AUDIO = { quality: new Quality({ bitrate: 128e3 }) };

/** MP4 where the browser can make it, since every chat app plays that. Null if it can encode no video. */
export async function encodeClip(
  film: ReturnType<typeof createFilm>,
  name: string,
  pause: Pause,
): Promise<File | null> {
  const codec = await getFirstEncodableVideoCodec(['avc', 'vp8', 'vp9'], VIDEO);
  if (!codec) return null;
  const isMp4 = codec === 'avc';
  const format = isMp4 ? new Mp4OutputFormat({ fastStart: 'in-memory' }) : new WebMOutputFormat();
  const output = new Output({ format, target: new BufferTarget() });

  const video = new CanvasSource(film.canvas, { codec, quality: VIDEO.quality });
  output.addVideoTrack(video, { frameRate: CLIP.frameRate });
  // Some browsers encode video but no sound.
  const audioCodec = await getFirstEncodableAudioCodec(isMp4 ? ['aac', 'opus'] : ['opus'], AUDIO);
  const audio = audioCodec && new AudioBufferSource({ codec: audioCodec, ...AUDIO });
  if (audio) output.addAudioTrack(audio);

  try {
    await output.start();
    const frames = CLIP.seconds * CLIP.frameRate;
    for (let frame = 0; frame < frames; frame++) {
      film.nextFrame();
      await video.add(frame / CLIP.frameRate, 1 / CLIP.frameRate);
      await pause(frame / frames);
    }
    await audio?.add(await film.soundtrack());
    await output.finalize();
  } catch (error) {
    // A phone has few encoders, and one that is left open is lost to the page.
    await output.cancel();
    throw error;
  }
  return new File([output.target.buffer!], fileNameOf(name, format.fileExtension), { type: format.mimeType });
}
