import { makeBackup, restoreBackup } from '../../storage/backup.ts';
import type { App } from '../app/app.ts';
import { downloadFile, pickFile } from '../app/files.ts';
import { Card } from '../widgets/page.tsx';
import { SETTINGS_TEXT } from './text.ts';

export function Backups({ app }: { app: App }) {
  const text = SETTINGS_TEXT[app.language];

  async function backUp() {
    const name = `tank-battle-${new Date().toISOString().slice(0, 10)}.json`;
    downloadFile(new File([await makeBackup(app.saves)], name, { type: 'application/json' }));
  }
  async function restore(file: File) {
    const result = await restoreBackup(app.saves, file);
    if (result.refusal) app.notify(text.refusals[result.refusal], 'alert');
    else if (result.written) app.notify(text.restored(result.levelsAdded));
    else app.notify(text.restoredUnsaved, 'alert');
  }

  return (
    <Card title={text.saves}>
      <p class="note">{text.savesNote}</p>
      <div class="buttons">
        <button onClick={backUp}>{text.backUp}</button>
        <button onClick={() => pickFile(restore)}>{text.restore}</button>
      </div>
    </Card>
  );
}
