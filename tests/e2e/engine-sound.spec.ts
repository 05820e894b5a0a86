import { playLevel, PRACTICE, until } from './support/battle.ts';
import { DESKTOP } from './support/devices.ts';
import { test } from './support/test.ts';

test.use({ ...DESKTOP, viewport: { width: 640, height: 400 }, serviceWorkers: 'block' });

test('the engine is heard while the tank drives, and neither at a standstill nor in a pause', async ({ page }) => {
  await page.addInitScript(() => {
    const { connect } = DynamicsCompressorNode.prototype;
    DynamicsCompressorNode.prototype.connect = function (speaker) {
      const meter = new AnalyserNode(this.context);
      const samples = new Float32Array(meter.fftSize);
      (window as any).isHeard = () => (meter.getFloatTimeDomainData(samples), samples.some((sample) => sample > 0.001));
      connect.call(this, meter);
      return connect.call(this, speaker);
    };
  });
  const isHeard = () => page.evaluate(() => (window as any).isHeard());
  await playLevel(page, PRACTICE);
  await until(isHeard).toBe(false);
  await page.keyboard.down('ArrowLeft');
  await until(isHeard).toBe(true);
  await page.keyboard.up('ArrowLeft');
  await until(isHeard).toBe(false);
  await page.keyboard.down('ArrowRight');
  await until(isHeard).toBe(true);
  await page.keyboard.press('Escape');
  await until(isHeard).toBe(false);
});
