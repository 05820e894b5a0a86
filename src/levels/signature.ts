/** A replay file's first bytes. No UTF-8 text can begin with them. */
export const REPLAY_SIGNATURE = Uint8Array.of(0x89, 0x54, 0x42);

export const isReplayFile = (bytes: Uint8Array) => REPLAY_SIGNATURE.every((byte, index) => bytes[index] === byte);
