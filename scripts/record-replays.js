// Records the golden replays again, under the rules as they are now. Vite runs the TypeScript.
import { join } from 'node:path';
import { runnerImport } from 'vite';

await runnerImport(join(import.meta.dirname, '../tests/replay/record-golden.ts'));
