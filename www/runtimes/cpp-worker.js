// A C++ worker of the page. Its first message is the folder that Clang is in.
import { serveJobs } from "../check/cpp/jobs.js";

let loaded = 0;

/** @type {(folder: string, name: string) => Promise<ReadableStream>} */
async function download(folder, name) {
  const { ok, status, body } = await fetch(`${folder}${name}?${import.meta.env.CLANG_HASHES[name]}`);
  if (!ok || !body) throw new Error(`${folder}${name}: ${status}`);
  const counter = new TransformStream({
    transform(chunk, next) {
      loaded += chunk.length;
      postMessage({ downloaded: Math.min(loaded / import.meta.env.CLANG_BYTES, 1) });
      next.enqueue(chunk);
    },
  });
  return body.pipeThrough(counter);
}

globalThis.onmessage = ({ data: folder }) => {
  const serve = serveJobs(
    (name) => download(folder, name),
    (answer, transfer) => postMessage(answer, { transfer }),
  );
  globalThis.onmessage = ({ data }) => serve(data);
};
