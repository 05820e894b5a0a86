// A script of its own, which `src/boot.ts` runs for a room's link. It connects while the game is still on its way.
import { readRoomArgument } from '../../online/addresses.ts';
import { findKey, keepKey, newKey } from '../../online/player-keys.ts';
import { openEarly, requestPlace } from '../../online/socket.ts';
import { DEFAULT_SETTINGS } from '../../storage/settings.ts';
import { chooseLanguage } from '../text/language.ts';
import { joinRequest } from './join-request.ts';
import { defaultServer } from './servers.ts';

async function join(server: string, code: string) {
  const { key, entered } = findKey(server, code) ?? { key: newKey(), entered: false };
  keepKey(server, code, { key, entered });
  // Anyone who has been here before may have chosen a name and a tank, which only the game can read.
  if (entered || (await indexedDB.databases()).length > 0) return null;
  const language = chooseLanguage('auto', navigator.languages);
  const place = await requestPlace(server, code, joinRequest(key, DEFAULT_SETTINGS, language));
  return typeof place === 'string' ? place : openEarly(place);
}

const address = readRoomArgument(location.hash.slice('#room='.length), location.href);
// The game asks before it connects to another server, and on a quick connection it may have come first.
if (address && !address.server && window.earlyJoin === undefined) {
  window.earlyJoin = { code: address.code, place: join(defaultServer(), address.code).catch(() => null) };
}
