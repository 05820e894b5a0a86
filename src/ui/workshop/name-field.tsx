import { MAX_LEVEL_NAME } from '../../levels/limits.ts';
import type { App } from '../app/app.ts';

interface NameFieldProps {
  app: App;
  value: string;
  onInput(name: string): void;
  onShow?(field: HTMLInputElement | null): void;
}

export function NameField({ app, value, onInput, onShow }: NameFieldProps) {
  const text = app.text.editor;
  return (
    <label class="text-field">
      {text.name}
      <input
        ref={onShow}
        type="text"
        value={value}
        placeholder={text.untitled}
        maxLength={MAX_LEVEL_NAME}
        autocomplete="off"
        enterKeyHint="done"
        onInput={({ currentTarget }) => onInput(currentTarget.value)}
        // So that a phone's keyboard goes away.
        onKeyUp={({ key, currentTarget }) => key === 'Enter' && !currentTarget.form && currentTarget.blur()}
      />
    </label>
  );
}
