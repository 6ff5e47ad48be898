// Makes a picture's file, saves it, and keeps it to be shown.
import { addressOf, movedTo } from "../../export/addresses.js";
import { dataUrlOf, download, toCanvas, toPng, toSvg } from "../../export/picture.js";
import { linkOf } from "../../state/show-link.js";
import { framesOf, STILLS, takeOnScreen, takesOf } from "./pictures.js";

/** @import { Link } from "../../state/link.js" */

/** @typedef {{ name: string, bytes: number, url: string, title: string, address: string }} Saved */

/** The last frame stays until its caption has been read. */
const LAST_FRAME = { leastMs: 3000, msPerCharacter: 50 };

export class Saving {
  /** @type {{ done: number, total: number } | undefined} The frames of the GIF that is being made. */
  progress;
  /** @type {Saved | undefined} */
  saved;
  #session;

  /** @param {import("../../state/session.js").Session} session */
  constructor(session) {
    this.#session = session;
  }

  /** Stops a GIF, and puts away the last picture. */
  reset() {
    this.progress = this.saved = undefined;
    this.#session.changed();
  }

  /**
   * @param {keyof typeof STILLS} subject
   * @param {"svg" | "png"} type
   */
  async saveStill(subject, type) {
    const session = this.#session;
    const [take, link] = [takeOnScreen(session), linkOf(session)];
    const picture = await STILLS[subject](session, take);
    await this.#save(
      await (type === "svg" ? toSvg : toPng)(picture),
      `${subject}-${take.name}.${type}`,
      picture.title,
      link,
    );
  }

  /**
   * @param {Parameters<typeof takesOf>[1]} range
   * @param {{ panel?: "code" | "search", perSecond: number }} look
   */
  async saveGif(range, { panel, perSecond }) {
    const session = this.#session;
    const { watch, screen } = session;
    const [{ run }, { dialog }] = [watch, screen];
    const takes = takesOf(session, range);
    const link = movedTo(linkOf(session), range === "route" ? { route: 1 } : { step: range.from });
    const progress = { done: 0, total: takes.length };
    this.reset();
    this.progress = progress;
    const isWanted = () => this.progress === progress && screen.dialog === dialog && watch.run === run;
    try {
      const [{ GifWriter }, frameOf] = await Promise.all([
        import("../../export/gif.js"),
        framesOf(session, takes, panel),
      ]);
      const gif = new GifWriter();
      let title = "";
      for (const take of takes) {
        if (!isWanted()) return;
        const picture = frameOf(take);
        const { width, height } = picture;
        title = picture.title;
        const ms =
          take === takes.at(-1)
            ? Math.max(LAST_FRAME.leastMs, title.length * LAST_FRAME.msPerCharacter)
            : 1000 / perSecond;
        gif.add((await toCanvas(picture, 1)).getImageData(0, 0, width, height), ms);
        progress.done++;
        session.changed();
        // Decoding a picture resumes ahead of the page's other tasks, which would never get their turn.
        await new Promise((resolve) => setTimeout(resolve));
      }
      const name = range === "route" ? "route" : `steps-${range.from}-${range.to}`;
      if (isWanted()) await this.#save(gif.finish(), `${name}.gif`, title, link);
    } finally {
      if (this.progress === progress) this.progress = undefined;
      session.changed();
    }
  }

  /** @type {(blob: Blob, file: string, title: string, link: Link) => Promise<void>} */
  async #save(blob, file, title, link) {
    const name = `sheep-and-wolves-${file}`;
    download(blob, name);
    this.saved = {
      name,
      title,
      bytes: blob.size,
      url: await dataUrlOf(blob),
      address: addressOf(location.href, link),
    };
    this.#session.changed();
  }
}
