import { Refusal } from '../../levels/refusal.ts';
import type { App } from '../app/app.ts';
import { withWords } from '../app/words.ts';

/** Does the work, and if what it was given is refused, tells the player why: in a notice, unless `show` is given. */
export async function explainingRefusals(
  app: App,
  work: () => unknown,
  show = (reason: string) => app.notify(reason, 'alert'),
): Promise<void> {
  try {
    await work();
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    const { explain } = await withWords(import('../../formats/explain.ts'));
    show(explain(error.reason, app.text));
  }
}
