// Runs the tools of LLVM, which are one WASI program, on files in memory.
import { ConsoleStdout, Directory, File, OpenFile, PreopenDirectory, WASI } from "@bjorn3/browser_wasi_shim";

export class Llvm {
  #program;
  #root = new Directory([]);

  /**
   * @param {WebAssembly.Module} program
   * @param {{ name: string, data?: Uint8Array }[]} files
   */
  constructor(program, files) {
    this.#program = program;
    for (const { name, data } of files) this.write(name, data ?? "");
  }

  /**
   * @param {string} path From the root, without its slash.
   * @param {string | Uint8Array} content
   */
  write(path, content) {
    const file = new File([]);
    // The constructor would copy it.
    file.data = typeof content === "string" ? new TextEncoder().encode(content) : content;
    const folders = path.split("/");
    const name = /** @type {string} */ (folders.pop());
    let { contents } = this.#root;
    for (const folder of folders) {
      if (!contents.has(folder)) contents.set(folder, new Directory([]));
      ({ contents } = /** @type {Directory} */ (contents.get(folder)));
    }
    contents.set(name, file);
  }

  /** @param {string} path */
  read(path) {
    /** @type {any} */
    let entry = this.#root;
    for (const name of path.split("/")) entry = entry.contents.get(name);
    return /** @type {Uint8Array<ArrayBuffer>} */ (entry.data);
  }

  /** @param {string[]} args The tool, then its arguments. */
  async run(args) {
    const [stdout, stderr] = [sink(), sink()];
    const root = new PreopenDirectory("/", this.#root.contents);
    const wasi = new WASI(
      ["llvm", ...args],
      [],
      [new OpenFile(new File([])), stdout.file, stderr.file, root],
      {
        debug: false,
      },
    );
    const instance = await WebAssembly.instantiate(this.#program, {
      wasi_snapshot_preview1: wasi.wasiImport,
    });
    const ok = wasi.start(/** @type {any} */ (instance)) === 0;
    const output = await stdout.read();
    return {
      ok,
      output,
      stderr: new TextDecoder().decode(await stderr.read()),
      get stdout() {
        return new TextDecoder().decode(output);
      },
    };
  }
}

function sink() {
  /** @type {Uint8Array<ArrayBuffer>[]} */
  const chunks = [];
  const file = new ConsoleStdout((bytes) => chunks.push(/** @type {Uint8Array<ArrayBuffer>} */ (bytes)));
  return { file, read: async () => new Uint8Array(await new Blob(chunks).arrayBuffer()) };
}
