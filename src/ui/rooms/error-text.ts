import { translated } from '../text/language.ts';
import type { RoomError } from '../../online/connection.ts';

export const RECOVERY_TEXT = translated(
  { retry: 'Try again', rejoin: 'Play here', update: 'Update', create: 'Create a new room', online: 'Back to Friends' },
  { retry: '重试', rejoin: '在这里继续', update: '更新', create: '创建新房间', online: '返回好友页' },
);

export const ERROR_TEXT = translated<Record<RoomError, [title: string, advice: string]>>(
  {
    noServer: ['No server answers', 'Check your connection and the server’s address. Everything else works offline.'],
    staticHost: [
      'This site has no room server',
      'Ask your friend for the room’s own link. Everything else works here.',
    ],
    insecure: [
      'Secure server needed',
      'This page uses HTTPS, so it needs a wss:// server. On a home network, open the server’s own http:// address instead.',
    ],
    wrongOrigin: [
      'Not from this site',
      'This server takes no players from this site. Open the game at the server’s own address.',
    ],
    pageOutdated: ['Update to join', 'The server runs a newer version of the game.'],
    serverOutdated: [
      'Server needs an update',
      'It runs an older version of the game. Ask whoever runs it to update, so that you can join.',
    ],
    badRequest: ['Request not understood', 'The server could not read the request. Reload the game and try again.'],
    noRoom: ['No such room', 'Check the code or the link. A room ends when everyone has left it.'],
    roomFull: ['The room is full', 'All eight seats are taken. Try again when someone leaves.'],
    roomLocked: ['The room is locked', 'Ask its owner to let new players in, then try again.'],
    serverFull: ['The server is full', 'It has no space for another room. Try again in a few minutes.'],
    tooManyRooms: [
      'Too many rooms',
      'Your network has as many rooms open as it may. Join one of them, or wait for one to end.',
    ],
    tooManyTries: ['Too many tries', 'Wait a minute, check the code, and try again.'],
    unavailable: ['Rooms are unavailable', 'The server is having trouble. Try again in a moment.'],
    removed: ['You were removed', 'The room’s owner took you out of the room.'],
    replaced: ['Playing elsewhere', 'Your seat has moved to another tab.'],
    idle: ['The room has closed', 'Nobody played in it for a long while.'],
    roomEnded: ['The room has ended', 'It closed while you were away.'],
    shutdown: ['The server is shutting down', 'This room has ended. You can make a new one when the server is back.'],
    lost: ['Connection lost', 'The server could not be reached for 30 seconds. Check your network and try again.'],
  },
  {
    noServer: ['连不上服务器', '请检查网络和服务器地址。其他模式不联网也能玩。'],
    staticHost: ['该网站没有联机服务器', '请向好友要房间自己的链接。其他模式在这里都能玩。'],
    insecure: [
      '需要加密的服务器',
      '本页面使用 HTTPS，只能连接 wss:// 服务器。在局域网内，请直接打开服务器的 http:// 地址。',
    ],
    wrongOrigin: ['无法从本站连接', '该服务器不接受来自本站的玩家，请直接打开服务器的地址。'],
    pageOutdated: ['更新后才能加入', '服务器已升级到新版本。'],
    serverOutdated: ['服务器需要更新', '服务器上的游戏版本较旧，请联系管理员更新后再加入。'],
    badRequest: ['请求无效', '服务器无法识别这次请求，请重新加载游戏后再试。'],
    noRoom: ['找不到房间', '请核对房间号或链接。所有人离开后，房间就会解散。'],
    roomFull: ['房间已满', '八个位置都有人了，等有人离开后再试吧。'],
    roomLocked: ['房间已上锁', '请房主解锁后再试。'],
    serverFull: ['服务器已满', '暂时无法创建更多房间，请过几分钟再试。'],
    tooManyRooms: ['房间太多了', '你所在的网络创建的房间已达上限。请加入其中一个，或等它们解散。'],
    tooManyTries: ['尝试次数过多', '请稍等一分钟，核对房间号后再试。'],
    unavailable: ['联机暂不可用', '服务器出了点问题，请稍后再试。'],
    removed: ['你已被移出房间', '房主把你移出了房间。'],
    replaced: ['已在别处继续', '你的位置已转到另一个标签页。'],
    idle: ['房间已关闭', '太久没有人操作，房间已自动解散。'],
    roomEnded: ['房间已解散', '在你离开期间，房间已经解散。'],
    shutdown: ['服务器正在关闭', '房间已解散。等服务器恢复后可以重新创建。'],
    lost: ['连接已断开', '30 秒内未能连上服务器，请检查网络后重试。'],
  },
);
