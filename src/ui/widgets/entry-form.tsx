import './entry-form.css';
import type { Signal } from '@preact/signals';
import { useState } from 'preact/hooks';

interface EntryFormProps {
  label: string;
  action: string;
  hint: string;
  testId: string;
  numeric?: boolean;
  typed: Signal<string>;
  /** Returns what is wrong with the text, if anything. */
  onEnter(typed: string): string | undefined;
}

/** One line to type or paste, with a button that acts on it. */
export function EntryForm({ label, action, hint, testId, numeric, typed, onEnter }: EntryFormProps) {
  const [refusal, setRefusal] = useState<string>();
  function submit(event: Event) {
    event.preventDefault();
    setRefusal(onEnter(typed.value));
  }
  return (
    <form class="entry-form" onSubmit={submit}>
      <label class="text-field">
        {label}
        <input
          type="text"
          inputMode={numeric ? 'numeric' : 'url'}
          enterkeyhint="go"
          autocomplete="off"
          autocapitalize="off"
          spellcheck={false}
          data-testid={testId}
          placeholder={hint}
          value={typed.value}
          onInput={({ currentTarget }) => (typed.value = currentTarget.value)}
        />
      </label>
      <button>{action}</button>
      {refusal && (
        <p class="complaint" role="alert">
          {refusal}
        </p>
      )}
    </form>
  );
}
