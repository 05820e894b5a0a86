import { Refusal } from '../../levels/refusal.ts';
import type { App } from '../app/app.ts';

/** Does the work, and if what it was given is refused, tells the player why. */
export async function explainingRefusals(app: App, work: () => unknown): Promise<void> {
  try {
    await work();
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    const { explain } = await import('../../formats/refusals/explain.ts');
    app.notify(explain(error.reason, app.language), 'alert');
  }
}
