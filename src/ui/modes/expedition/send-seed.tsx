import type { ExpeditionHull } from '../../../game/kinds.ts';
import type { RunSummary } from '../../../modes/runs/summary.ts';
import type { App } from '../../app/app.ts';
import { addressOf } from '../../sharing/shareable.ts';

/** Shares the address at which a run can be played again. */
export function SendSeed({ app, address, summary }: { app: App; address: string; summary: RunSummary }) {
  const { seeds, garage } = app.text;
  async function send() {
    const tank = garage.hullWords[summary.tanks[0]!.hull as ExpeditionHull].name;
    const message = seeds.message({ tank, rank: summary.rank });
    const { openShareScreen } = await import('../../sharing/share-screen.tsx');
    openShareScreen(app, { title: seeds.send, link: addressOf(`#${address}`), message }, seeds.sendNote);
  }
  return (
    <button data-testid="send-seed" onClick={send}>
      {seeds.send}
    </button>
  );
}
