import type { Replay } from '../../replay/replay.ts';
import { nameOf, translated, type Language } from '../text/language.ts';

export const REPLAY_TEXT = translated(
  {
    replay: 'Replay',
    watch: 'Watch',
    keep: 'Keep',
    keptNotice: 'Kept under Friends',
    notKept: 'This browser could not save the replay. Save its file instead.',
    shareNote: 'A friend can watch this battle, or race its ghost.',
    undecided: 'Unfinished',
    time: 'Time',
    kills: 'Kills',
    mostKills: 'Most kills',
    tanks: 'Tanks',
    level: 'The level',
    checking: 'Checking the replay…',
    play: 'Play',
    position: 'Position',
    speed: 'Speed',
    close: 'Close the replay',
  },
  {
    replay: '回放',
    watch: '观看回放',
    keep: '收藏',
    keptNotice: '已收藏，可在“好友”中找到',
    notKept: '当前浏览器未能保存这个回放，请改为保存文件。',
    shareNote: '好友可以观看这场战斗，也可以与它的幻影较量。',
    undecided: '未分胜负',
    time: '用时',
    kills: '击毁',
    mostKills: '最高击毁',
    tanks: '参战',
    level: '查看关卡',
    checking: '正在核对回放…',
    play: '播放',
    position: '进度',
    speed: '倍速',
    close: '关闭回放',
  },
);

export const replayTitle = ({ setup }: Replay, language: Language) =>
  [REPLAY_TEXT[language].replay, nameOf(setup.level, language)].filter(Boolean).join(' · ');
