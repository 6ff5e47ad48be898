// The Share dialog.
import { count } from "./numbers.js";

export const sharing = {
  link: "Link",
  linkHint: "Opens what is on your screen.",
  codeHint: "Carries this code, with its tree and step. The reader chooses whether to run it.",
  copyLink: "Copy link",
  localOnly:
    "This page runs on your computer, so its link and player work only here. For others, share from a published copy.",
  source: "The tree as code",
  copySource: "Copy code",
  pictures: "Pictures",
  /** @type {(picture: string, type: string) => string} */
  save: (picture, type) => `${picture}: save as ${type}`,
  player: "Player for a blog post",
  preview: "Preview",
  copyPlayer: "Copy HTML",
  loop: "Loop over steps",
  picturesHint: "With their captions and counts, for slides and for posts that allow no player.",
  panels: { alone: "Pasture alone", code: "With the code", search: "With the search tree" },
  film: "What the GIF shows",
  steps: "Steps",
  route: "Best route",
  filmRange: { from: "First step of the GIF", to: "Last step of the GIF" },
  filmPanel: "The GIF's panels",
  speed: "The GIF's speed",
  saveGif: "Save GIF",
  stop: "Stop",
  /** @param {number} most */
  limit: (most) => `A GIF holds up to ${most} steps.`,
  /** @type {(steps: number, most: number) => string} */
  tooLong: (steps, most) => `That is ${count(steps)} steps, and a GIF holds up to ${most}.`,
  /** @param {number} last */
  badRange: (last) => `Type two steps from 0 to ${count(last)}, the smaller first.`,
  /** @type {(done: number, total: number) => string} */
  making: (done, total) => `Frame ${done} of ${total}`,
  failed: "The picture could not be made. Check your connection, and try again.",
  /** @param {number} bytes */
  size: (bytes) => `${count(Math.ceil(bytes / 1000))} KB`,
  longPress: "If nothing was saved, press and hold the picture.",
  markdownHint: "With the file beside your post, this Markdown links it to the live step.",
  copyMarkdown: "Copy Markdown",
  playerPanel: "The player's panels",
  loopRange: { from: "First step of the loop", to: "Last step of the loop" },
};
