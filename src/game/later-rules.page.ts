// The page's `#later-rules`. A battle that needs one of them before they have loaded throws, so none is ever skipped.
export let laterRules: typeof import('./later-rules.ts').laterRules;

export async function loadLaterRules(): Promise<void> {
  ({ laterRules } = await import('./later-rules.ts'));
}
