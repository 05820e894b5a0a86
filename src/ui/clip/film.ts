// A moment of a battle, played again through the real rules and renderer, frame by frame.
import { createRecorder } from '../../audio/mixdown.ts';
import { scoreFor } from '../../audio/music/battle-music.ts';
import type { Stereo } from '../../audio/synth/pcm.ts';
import { SAMPLE_RATE } from '../../audio/synth/synth.ts';
import { createBattle } from '../../game/battle.ts';
import { step } from '../../game/step.ts';
import { TICKS_PER_SECOND } from '../../game/units.ts';
import { GOLD, WHITE } from '../../render/palette.ts';
import { createRenderer } from '../../render/renderer.ts';
import type { Moment } from '../../replay/best-moment.ts';
import { tracksOf } from '../../replay/tracks.ts';
import { chapterIn } from '../battle/use-field.ts';
import type { SoundtrackJob } from './soundtrack-worker.ts';

export const CLIP = { width: 720, height: 1280, seconds: 6, frameRate: 30 };
const BAND = 128;
const MARGIN = 28;
/** Played unseen before the first frame, so that it opens with smoke in the air. */
const LEAD_IN_SECONDS = 2;

export interface Caption {
  title: string;
  game: string;
  address: string;
}

function paintCaption(ctx: CanvasRenderingContext2D, { title, game, address }: Caption): void {
  const { width, height } = CLIP;
  ctx.fillStyle = '#251a4a';
  ctx.fillRect(0, 0, width, height);
  ctx.textAlign = 'center';
  const write = (words: string, colour: string, size: number, y: number) => {
    ctx.font = `800 ${size}px Rubik,system-ui`;
    ctx.fillStyle = colour;
    ctx.fillText(words, width / 2, y, width - 2 * MARGIN);
  };
  write(title, GOLD, 48, height - BAND + 56);
  write(`${game} · ${address.replace(/^https?:\/\/|\/$/g, '')}`, WHITE, 30, height - BAND + 104);
}

/** `nextFrame` draws on `canvas`. Once all are drawn, `soundtrack` is what was heard meanwhile. */
export function createFilm({ replay, start }: Moment, caption: Caption, paint: string) {
  const state = createBattle(replay.setup);
  const tracks = tracksOf(replay);
  const playTick = () =>
    step(
      state,
      tracks.map((track) => track[state.tick] ?? 0),
    );
  const leadIn = Math.min(start, LEAD_IN_SECONDS * TICKS_PER_SECOND);
  while (state.tick < start - leadIn) playTick();

  const canvas = Object.assign(document.createElement('canvas'), { width: CLIP.width, height: CLIP.height });
  const ctx = canvas.getContext('2d')!;
  paintCaption(ctx, caption);
  const field = document.createElement('canvas');
  const renderer = createRenderer(field);
  const chapter = chapterIn(state.setup);
  const seats = [...state.seats.keys()].filter((seat) => !state.setup.seats[seat]!.wingman);
  renderer.show(state, { localSeats: seats, chapter, reducedMotion: false, paint });
  renderer.fit(CLIP.width, CLIP.height - BAND, 1);
  const recorder = createRecorder({ seats });

  function advance(ticks: number): void {
    for (let tick = 0; tick < ticks; tick++) {
      const events = playTick();
      renderer.onTick(state, events);
      recorder.onTick(state, events);
    }
  }
  advance(leadIn);

  return {
    canvas,
    nextFrame() {
      advance(TICKS_PER_SECOND / CLIP.frameRate);
      renderer.draw(1);
      ctx.drawImage(field, (CLIP.width - field.width) >> 1, (CLIP.height - BAND - field.height) >> 1);
    },
    soundtrack: () =>
      mix({
        takes: recorder.takes(),
        score: scoreFor(state.setup, chapter),
        start: leadIn / TICKS_PER_SECOND,
        seconds: CLIP.seconds,
      }),
    dispose: renderer.dispose,
  };
}

async function mix(job: SoundtrackJob): Promise<AudioBuffer> {
  const worker = new Worker(new URL('./soundtrack-worker.ts', import.meta.url), { type: 'module' });
  worker.postMessage(job);
  const channels = await new Promise<Stereo>((resolve, reject) => {
    worker.onmessage = ({ data }) => resolve(data);
    worker.onerror = reject;
  }).finally(() => worker.terminate());
  const buffer = new AudioBuffer({ length: channels[0].length, numberOfChannels: 2, sampleRate: SAMPLE_RATE });
  channels.forEach((samples, channel) => buffer.copyToChannel(samples, channel));
  return buffer;
}
