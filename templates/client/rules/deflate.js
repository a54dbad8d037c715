// Compressing a text in the zlib format, by the browser's streams. Safari has them from 16.4 on.

/** The size of the output can only be checked between chunks, so the input is fed in small ones. */
const CHUNK_BYTES = 1000;

export const canInflate = () => Boolean(globalThis.DecompressionStream);

/**
 * @param {string} text
 * @returns {Promise<Uint8Array | undefined>} Nothing in a browser that cannot deflate.
 */
export async function deflate(text) {
  if (!globalThis.CompressionStream) return;
  const stream = new Blob([text]).stream().pipeThrough(new CompressionStream("deflate"));
  return new Uint8Array(await new Response(stream).arrayBuffer());
}

/**
 * @param {Uint8Array<ArrayBuffer>} bytes
 * @param {number} mostBytes
 * @returns {Promise<{text: string} | {fault: "damaged" | "too-large" | "old-browser"}>}
 */
export async function inflate(bytes, mostBytes) {
  if (!globalThis.DecompressionStream) return { fault: "old-browser" };
  const chunks = new ReadableStream({
    pull(controller) {
      if (bytes.length) controller.enqueue(bytes.slice(0, CHUNK_BYTES));
      else controller.close();
      bytes = bytes.subarray(CHUNK_BYTES);
    },
  });
  const reader = chunks.pipeThrough(new DecompressionStream("deflate")).getReader();
  const parts = [];
  try {
    for (let size = 0; size <= mostBytes;) {
      const { value } = await reader.read();
      if (!value) return { text: await new Blob(parts).text() };
      parts.push(value);
      size += value.length;
    }
    await reader.cancel();
    return { fault: "too-large" };
  } catch {
    // The stream fails on bytes that are cut short, or that do not match their checksum.
    return { fault: "damaged" };
  }
}
