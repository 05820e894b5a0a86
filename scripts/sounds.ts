// Writes every sound and tune to WAV, into the folder named on the command line.
import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { createRecorder, mixDown } from '../src/audio/mixdown.ts';
import { BOSS_SCORE, CHAPTER_SCORES } from '../src/audio/music/battle-scores.ts';
import { renderTune } from '../src/audio/music/render-tune.ts';
import { TUNES } from '../src/audio/music/tunes.ts';
import { SOUNDS } from '../src/audio/sounds/catalogue.ts';
import { ENGINE } from '../src/audio/sounds/effects.ts';
import { renderEffect } from '../src/audio/synth/effect.ts';
import { silence, wavOf } from '../src/audio/synth/pcm.ts';
import { render } from '../src/audio/synth/synth.ts';
import { botInput, createBot } from '../src/bot/bot.ts';
import { createBattle } from '../src/game/battle.ts';
import { step } from '../src/game/step.ts';
import { TICKS_PER_SECOND } from '../src/game/units.ts';
import { loadStage } from '../src/levels/stages.ts';
import { freshStageSetup } from '../src/modes/campaign.ts';

const BATTLE_STAGE = 20;
const BATTLE_SECONDS = 30;

const folder = process.argv[2] ?? 'dist/sounds';

function write(group: string, name: string, channels: readonly Float32Array[]) {
  mkdirSync(join(folder, group), { recursive: true });
  writeFileSync(join(folder, group, `${name}.wav`), wavOf(channels));
}

/** The effects of a bot's battle, as the game places and lowers them. */
async function recordBattle() {
  const state = createBattle(freshStageSetup(await loadStage(BATTLE_STAGE), BATTLE_STAGE, 'normal', 1, 'none'));
  const bot = createBot(0, 'veteran', 1);
  const recorder = createRecorder({ seats: [0] });
  while (state.tick < BATTLE_SECONDS * TICKS_PER_SECOND && !state.outcome) {
    recorder.onTick(state, step(state, [botInput(bot, state)]));
  }
  return mixDown(recorder.takes(), silence(BATTLE_SECONDS));
}

for (const [name, sound] of Object.entries(SOUNDS)) write(sound.role, name, [renderEffect(sound)]);
write('background', 'engine', [render(ENGINE)]);
for (const [name, score] of Object.entries(TUNES)) write('music', name, renderTune(score));
for (const [index, score] of [...CHAPTER_SCORES, BOSS_SCORE].entries()) {
  const name = score === BOSS_SCORE ? 'boss' : `chapter-${index + 1}`;
  write('music', `${name}-calm`, renderTune(score, 0));
  write('music', `${name}-full`, renderTune(score, 2));
}
write('.', 'battle', await recordBattle());
console.log(`Wrote every sound and tune to ${folder}.`);
