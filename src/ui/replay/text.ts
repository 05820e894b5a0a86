import type { Replay } from '../../replay/replay.ts';
import { nameOf, translated, type Language } from '../text/language.ts';

export const REPLAY_TEXT = translated(
  {
    replay: 'Replay',
    watch: 'Watch',
    takeOn: 'Take it on',
    takeOnNote: 'Take it on: same level, same luck.',
    shareNote: 'A friend can watch this battle, or take on the same level with the same luck.',
    undecided: 'Unfinished',
    time: 'Time',
    kills: 'Kills',
    mostKills: 'Most kills',
    tanks: 'Tanks',
    level: 'The level',
    loading: 'Loading the replay…',
    play: 'Play',
    position: 'Position',
    speed: 'Speed',
    close: 'Close the replay',
  },
  {
    replay: '回放',
    watch: '观看回放',
    takeOn: '我来挑战',
    takeOnNote: '同样的关卡，同样的开局，看你能否打得更好。',
    shareNote: '好友可以观看这场战斗，也可以用同样的开局来挑战。',
    undecided: '未分胜负',
    time: '用时',
    kills: '击毁',
    mostKills: '最高击毁',
    tanks: '参战',
    level: '查看关卡',
    loading: '正在载入回放…',
    play: '播放',
    position: '进度',
    speed: '倍速',
    close: '关闭回放',
  },
);

export const replayTitle = ({ setup }: Replay, language: Language) =>
  [REPLAY_TEXT[language].replay, nameOf(setup.level, language)].filter(Boolean).join(' · ');
