import type { ModeName } from '../../modes/mode.ts';
import type { BackupRefusal } from '../../storage/backup.ts';
import type { RecordKey } from '../../storage/record-format.ts';
import { translated } from '../text/language.ts';

/** A line for each record but the modes'. */
type Contents = Record<Exclude<RecordKey, `${ModeName}-records` | 'runs'>, (count: number) => string>;

const counted = (noun: string) => (count: number) => `${count} ${noun}${count === 1 ? '' : 's'}`;

export const BACKUP_TEXT = translated(
  {
    saves: 'Saves',
    savesNote: 'Your progress and levels live on this device. Restoring a backup adds to them and erases nothing.',
    unsaved: 'This browser could not save your latest changes. Back them up before you close the game.',
    backUp: 'Back up to a file',
    restore: 'Restore',
    restoring: 'Restoring…',
    restored: 'Backup restored',
    notKept: 'Restored for now',
    restoredUnsaved: 'This browser cannot keep it after the game closes. Keep the file.',
    details: 'Details',
    done: 'Done',
    added: 'Added',
    nothingNew: 'It added no progress or levels.',
    damaged: 'Could not be read, and set aside',
    recordsOf: (mode: string): string => `${mode}: progress and best results`,
    contents: {
      settings: (): string => 'Settings',
      battles: counted('saved battle'),
      levels: counted('level'),
      drafts: counted('draft'),
      challenges: counted('challenge'),
      replays: counted('kept replay'),
      garage: (): string => 'Garage: achievements and lifetime figures',
    } satisfies Contents,
    otherSettings: (count: number): string =>
      `Yours are unchanged. The backup differs in ${counted('setting')(count)}.`,
    takeSettings: 'Use the backup’s settings',
    furtherOn: (theirs: string, ours: string): string =>
      `The backup’s battle is further on: ${theirs}. Yours: ${ours}.`,
    takeBattle: 'Use the backup’s battle',
    replace: 'Replace your battle?',
    replaceNote: 'The one saved on this device will be gone. Your medals and best results stay.',
    taken: 'Now in use.',
    takenUnsaved: 'Now in use, but this browser cannot keep it after the game closes.',
    refusals: {
      tooLarge: 'That file is too large to be a backup.',
      unreadable: 'That file could not be opened.',
      notUtf8: 'That file is not UTF-8 text. If it is a backup, save it with the encoding UTF-8 and try again.',
      notBackup: 'That file is not a Tank Battle backup.',
      newer: 'That backup comes from a newer version. Update the game first.',
      damaged: 'That backup is cut off or damaged. Nothing was changed.',
    } satisfies Record<BackupRefusal, string>,
  },
  {
    saves: '存档',
    savesNote: '进度和自制关卡保存在本机。恢复备份只会合并，不会清除现有内容。',
    backUp: '备份到文件',
    restore: '恢复备份',
    unsaved: '当前浏览器未能保存最近的改动，请在关闭游戏前备份。',
    restoring: '正在恢复…',
    restored: '备份已恢复',
    notKept: '已暂时恢复',
    restoredUnsaved: '关闭游戏后，当前浏览器无法保留这些内容。请留好备份文件。',
    details: '详情',
    done: '完成',
    added: '新增内容',
    nothingNew: '没有新增进度或关卡。',
    damaged: '无法读取，已另行保留',
    recordsOf: (mode) => `${mode}：进度和最佳成绩`,
    contents: {
      settings: () => '设置',
      battles: (count) => `${count} 场未完的战斗`,
      levels: (count) => `${count} 个关卡`,
      drafts: (count) => `${count} 份草稿`,
      challenges: (count) => `${count} 条挑战记录`,
      replays: (count) => `${count} 个收藏的回放`,
      garage: () => '车库：成就与生涯数据',
    },
    otherSettings: (count) => `本机设置未改动。备份中有 ${count} 项设置与本机不同。`,
    takeSettings: '改用备份的设置',
    furtherOn: (theirs, ours) => `备份中的战斗打得更远：${theirs}。本机：${ours}。`,
    takeBattle: '改用备份的战斗',
    replace: '替换本机的战斗？',
    replaceNote: '本机保存的这场战斗将被替换，奖章和最佳成绩不受影响。',
    taken: '已启用。',
    takenUnsaved: '已启用，但关闭游戏后当前浏览器无法保留。',
    refusals: {
      tooLarge: '文件过大，不是备份文件。',
      unreadable: '无法打开该文件。',
      notUtf8: '该文件不是 UTF-8 文本。如果它是备份，请用 UTF-8 编码另存后再试。',
      notBackup: '该文件不是坦克大战的备份。',
      newer: '该备份来自更新的版本，请先更新游戏。',
      damaged: '备份不完整或已损坏，存档未作任何改动。',
    },
  },
);
