import './guide.css';
import type { App } from '../app/app.ts';
import { Icon } from '../widgets/icon.tsx';
import { CHECK } from '../widgets/icons.ts';
import { Card, Page } from '../widgets/page.tsx';

const STEP_ICONS = ['M12 15V3M8 7l4-4 4 4m-8 4H5v10h14V11h-3', 'M4 4h16v16H4zm8 4v8m-4-4h8', CHECK];

export function enter(app: App): void {
  app.open({ name: 'install', view: () => <InstallSteps app={app} /> });
}

function InstallSteps({ app }: { app: App }) {
  const text = app.text.installing;
  return (
    <Page app={app} title={text.title} class="narrow">
      <img class="app-icon" src="icons/icon-192.png" alt="" />
      <Card>
        <ol class="guide">
          {text.steps.map((step, index) => (
            <li>
              <Icon path={STEP_ICONS[index]!} />
              <p>
                {index + 1}.&nbsp;{step}
              </p>
            </li>
          ))}
        </ol>
      </Card>
      <p class="note">{text.saves}</p>
    </Page>
  );
}
