import { expect, test } from '@playwright/test';
import { createLimiter, MASTER_VOLUME } from '../../src/audio/limiter.ts';
import { ROLES, SOUNDS } from '../../src/audio/sounds/catalogue.ts';
import { renderEffect } from '../../src/audio/synth/effect.ts';
import { SAMPLE_RATE } from '../../src/audio/synth/synth.ts';

const peakOf = (samples) => samples.reduce((peak, sample) => Math.max(peak, Math.abs(sample)), 0);

async function throughLimiter([samples, sampleRate]) {
  const context = new OfflineAudioContext(1, 3 * sampleRate, sampleRate);
  const buffer = new AudioBuffer({ length: samples.length, sampleRate });
  buffer.copyToChannel(Float32Array.from(samples), 0);
  const source = new AudioBufferSourceNode(context, { buffer });
  source.connect(window.createLimiter(context)).connect(context.destination);
  // A new limiter takes a moment to settle.
  source.start(0.5);
  const limited = (await context.startRendering()).getChannelData(0);
  return limited.reduce((peak, sample) => Math.max(peak, Math.abs(sample)), 0);
}

test('the loudest sounds, peaking together on every voice, do not clip', async ({ page }) => {
  const loudest = Object.entries(ROLES).flatMap(([role, { voices }]) =>
    Object.values(SOUNDS)
      .filter((sound) => sound.role === role)
      .map(renderEffect)
      .sort((a, b) => peakOf(b) - peakOf(a))
      .slice(0, voices),
  );
  const mix = Array.from({ length: 2 * SAMPLE_RATE }, () => 0);
  for (const sound of loudest) {
    const start = SAMPLE_RATE - sound.indexOf(sound.reduce((highest, sample) => Math.max(highest, sample)));
    sound.forEach((sample, at) => start + at in mix && (mix[start + at] += sample * MASTER_VOLUME));
  }
  await page.addScriptTag({ content: `window.createLimiter = ${createLimiter}` });

  const peak = await page.evaluate(throughLimiter, [mix, SAMPLE_RATE]);

  expect(peakOf(mix)).toBeGreaterThan(2);
  expect(peak).toBeGreaterThan(0.5);
  expect(peak).toBeLessThan(1);
});
