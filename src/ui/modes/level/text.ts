import { translated } from '../../text/language.ts';

export const PREVIEW_TEXT = translated(
  {
    save: 'Save',
    saved: 'Saved',
    savedNotice: 'Saved to My levels, in the Workshop.',
    notSaved: 'This browser could not store the level. Share it as a link or a file to keep it.',
    edit: 'Edit',
    share: 'Share',
    enemies: (count: number) => (count === 0 ? 'Practice' : count === 1 ? '1 enemy' : `${count} enemies`),
  },
  {
    save: '保存',
    saved: '已保存',
    savedNotice: '已保存到关卡工坊的“我的关卡”。',
    notSaved: '当前浏览器无法保存关卡，请分享为链接或文件，以免丢失。',
    edit: '编辑',
    share: '分享',
    enemies: (count) => (count === 0 ? '练习' : `${count} 辆敌军`),
  },
);
