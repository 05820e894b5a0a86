import { refuse, type Reason } from '../levels/refusal.ts';

/** A slice inflates to a megabyte at most, so a limit is never overshot by more. */
const SLICE = 1024;

export type Bytes = Uint8Array<ArrayBuffer>;

const collect = async (source: Blob | ReadableStream) => new Uint8Array(await new Response(source).arrayBuffer());

export const joinBytes = (parts: (Bytes | string)[]) => collect(new Blob(parts));

export function deflate(parts: (Bytes | string)[], format: CompressionFormat): Promise<Bytes> {
  return collect(new Blob(parts).stream().pipeThrough(new CompressionStream(format)));
}

/** Stops as soon as more than `limit` bytes have come out. */
export async function inflate(
  bytes: Bytes,
  format: CompressionFormat,
  limit: number,
  reasons: { tooLarge: Reason; broken: Reason },
): Promise<Bytes> {
  let offset = 0;
  const slices = new ReadableStream<BufferSource>({
    pull(controller) {
      if (offset < bytes.length) controller.enqueue(bytes.subarray(offset, (offset += SLICE)));
      else controller.close();
    },
  });

  const reader = slices.pipeThrough(new DecompressionStream(format)).getReader();
  const parts: Bytes[] = [];
  for (let size = 0; size <= limit;) {
    const { done, value } = await reader.read().catch(() => refuse(reasons.broken));
    if (done) return joinBytes(parts);
    parts.push(value);
    size += value.length;
  }
  // The stream may have broken meanwhile, which makes no difference now.
  await reader.cancel().catch(() => {});
  return refuse(reasons.tooLarge);
}

/** A replay file's first bytes. No UTF-8 text can begin with them. */
export const REPLAY_SIGNATURE = Uint8Array.of(0x89, 0x54, 0x42);

export const isReplayFile = (bytes: Uint8Array) => REPLAY_SIGNATURE.every((byte, index) => bytes[index] === byte);
