// The page's Java worker.
import init from "../../pkg/java.js";
import { serveJava } from "../check/java/harness.js";

const serve = serveJava((reply, transfer) => postMessage(reply, { transfer }));
const loading = init();

globalThis.onmessage = ({ data }) =>
  loading.then(
    () => serve(data),
    (error) => postMessage({ failed: String(error) }),
  );
