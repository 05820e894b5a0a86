import type { Page } from '@playwright/test';

/** Returns what measures the main thread during some work, in milliseconds of thread time a second. */
export async function watchCpu(page: Page) {
  const devtools = await page.context().newCDPSession(page);
  await devtools.send('Performance.enable', { timeDomain: 'threadTicks' });

  async function read() {
    const { metrics } = await devtools.send('Performance.getMetrics');
    return Object.fromEntries(metrics.map(({ name, value }) => [name, value]));
  }

  return async (work: () => Promise<unknown>) => {
    const before = await read();
    await work();
    const after = await read();
    const grown = (name: string) => after[name]! - before[name]!;
    const rate = (name: string) => (1000 * grown(name)) / grown('Timestamp');
    return { script: rate('ScriptDuration'), all: rate('TaskDuration') };
  };
}
