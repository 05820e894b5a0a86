import type { App } from '../app/app.ts';
import { Page } from '../widgets/page.tsx';
import { LivePlay } from './live-play.tsx';

export function enter(app: App): void {
  app.open({ name: 'online', hash: '#online', view: () => <Online app={app} /> });
}

function Online({ app }: { app: App }) {
  return (
    <Page app={app} title={app.text.online} class="online">
      <LivePlay app={app} />
    </Page>
  );
}
