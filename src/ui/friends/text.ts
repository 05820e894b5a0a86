import { translated } from '../text/language.ts';

export const FRIENDS_TEXT = translated(
  {
    yourTurn: 'Your turn',
    waiting: 'Waiting for an answer',
    dismiss: (what: string) => `Remove ${what}`,
    dismissed: 'Challenge removed',
    undo: 'Undo',

    challenge: 'Challenge a friend',
    pitch: 'Press Challenge after any battle. Your friend races your ghost and sends a score back.',
    setScore: 'Set a score to beat',
    gotLink: 'Got a link?',
    pasteHint: 'Paste it here',
    open: 'Open',
    notLink: 'That is not a link to a challenge, a replay or a level.',

    rivals: 'Rivals',
    drawn: (count: number) => `${count} drawn`,
    tally: (won: number, lost: number) => `You won ${won} and lost ${lost}`,
    forget: (name: string) => `Remove ${name}?`,
    forgetNote: 'Your tally and their challenges will be gone from this device.',
    remove: 'Remove',

    together: 'Two on one screen',
    byTouch: 'Face to face or side by side, each with a stick and a fire button.',
    byKeys: 'Share the keyboard, or use gamepads.',

    replays: 'Kept replays',
    noReplays: 'Watch a battle’s replay and press the bookmark to keep it here.',
    replayRemoved: 'Replay removed',
  },
  {
    yourTurn: '轮到你了',
    waiting: '等待回应',
    dismiss: (what) => `移除 ${what}`,
    dismissed: '已移除挑战',
    undo: '撤销',

    challenge: '挑战好友',
    pitch: '任意一战结束后，点“挑战”发出链接。好友与你的幻影同场较量，再把成绩发回来。',
    setScore: '先打出一个成绩',
    gotLink: '收到链接了？',
    pasteHint: '粘贴到这里',
    open: '打开',
    notLink: '这不是挑战、回放或关卡的链接。',

    rivals: '对手',
    drawn: (count) => `平 ${count} 局`,
    tally: (won, lost) => `你 ${won} 胜 ${lost} 负`,
    forget: (name) => `移除 ${name}？`,
    forgetNote: '你们的战绩和对方的挑战都会从本机删除。',
    remove: '移除',

    together: '双人同屏',
    byTouch: '面对面或肩并肩，每人一个摇杆和一个开火键。',
    byKeys: '共用一个键盘，或者使用手柄。',

    replays: '收藏的回放',
    noReplays: '观看回放时点一下书签，就能收藏到这里。',
    replayRemoved: '已移除回放',
  },
);
