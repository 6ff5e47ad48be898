// A solution as a link's `source`: zlib, whose checksum shows damage, in base 32, which outlives a change of case.
import { base32 } from "rfc4648";
import { coreError, isCoreError } from "../core/errors.js";
import { checkSize } from "./source.js";

/** Fed this little at a time, a decompressor cannot get far past the limit before it is stopped. */
const SIP_BYTES = 1024;

/** @param {string} text */
export async function packSource(text) {
  const packed = new Blob([text]).stream().pipeThrough(new CompressionStream("deflate"));
  const bytes = new Uint8Array(await new Response(packed).arrayBuffer());
  return base32.stringify(bytes, { pad: false }).toLowerCase();
}

/**
 * @param {string} packed
 * @throws `SOURCE_TOO_LARGE` or `LINK_BAD_SOURCE`.
 */
export async function unpackSource(packed) {
  try {
    const bytes = base32.parse(packed, { loose: true });
    let [fed, size] = [0, 0];
    const sips = new ReadableStream({
      pull(rest) {
        if (fed < bytes.length) rest.enqueue(bytes.slice(fed, fed + SIP_BYTES));
        else rest.close();
        fed += SIP_BYTES;
      },
    });
    const reader = sips.pipeThrough(new DecompressionStream("deflate")).getReader();
    const chunks = [];
    for (let read = await reader.read(); !read.done; read = await reader.read()) {
      size += read.value.length;
      checkSize(size);
      chunks.push(read.value);
    }
    return await new Blob(chunks).text();
  } catch (error) {
    if (isCoreError(error) && error.code === "SOURCE_TOO_LARGE") throw error;
    throw coreError("LINK_BAD_SOURCE", "the link's source is damaged");
  }
}
