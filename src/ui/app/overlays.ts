import { signal } from '@preact/signals';
import type { Notice, Question } from './app.ts';

export type OpenQuestion = Question & { answer(confirmed: boolean): void };

export type Overlays = ReturnType<typeof createOverlays>;

/** What the game says over any screen: a notice, a question, and a line for screen readers. */
export function createOverlays() {
  const notice = signal<Notice | null>(null);
  const question = signal<OpenQuestion | null>(null);
  const announcement = signal('');

  const cancelQuestion = () => question.peek()?.answer(false);

  function confirm(asked: Question): Promise<boolean> {
    cancelQuestion();
    return new Promise((resolve) => {
      function answer(confirmed: boolean) {
        question.value = null;
        resolve(confirmed);
      }
      question.value = { ...asked, answer };
    });
  }
  return { notice, question, announcement, confirm, cancelQuestion };
}
