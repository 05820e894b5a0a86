import './guide.css';
import type { App } from '../app/app.ts';
import { translated } from '../text/language.ts';
import { Icon } from '../widgets/icon.tsx';
import { CHECK } from '../widgets/icons.ts';
import { Card, Page } from '../widgets/page.tsx';

const TEXT = translated(
  {
    title: 'Add to Home Screen',
    steps: [
      'Tap Share in the browser’s toolbar or menu.',
      'Choose “Add to Home Screen”.',
      'Tap Add, then open the game from its icon.',
    ],
    saves:
      'The installed game keeps its own saves. To take yours along, back them up in Settings and restore them there.',
  },
  {
    title: '添加到主屏幕',
    steps: [
      '点按浏览器的“共享”按钮，它在工具栏或菜单里。',
      '选择“添加到主屏幕”。',
      '点按“添加”，然后从主屏幕图标打开游戏。',
    ],
    saves: '安装后的游戏使用独立存档。如需保留进度，请先在“设置”中备份，安装后再恢复。',
  },
);

const STEP_ICONS = ['M12 15V3M8 7l4-4 4 4m-8 4H5v10h14V11h-3', 'M4 4h16v16H4zm8 4v8m-4-4h8', CHECK];

export function enter(app: App): void {
  app.open({ name: 'install', view: () => <InstallSteps app={app} /> });
}

function InstallSteps({ app }: { app: App }) {
  const text = TEXT[app.language];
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
