import { readFile } from "node:fs/promises";
import { expect } from "@playwright/test";
import { decompressFrames, parseGIF } from "gifuct-js";
import { EXAMPLE_1 } from "../support/cases.js";
import { expectAccessible, press, visit } from "../support/exchange.js";
import { button, expectStep, linkTo, narration, test } from "../support/watch.js";

const EXAMPLE = linkTo(EXAMPLE_1).slice("./".length);

async function save(page, button) {
  const [download] = await Promise.all([
    page.waitForEvent("download", { timeout: 60_000 }),
    press(page, button),
  ]);
  return readFile(await download.path());
}

const textsOf = (svg) =>
  [...`${svg}`.matchAll(/<text[^>]*>(.*?)<\/text>/g)].map(([, text]) => text.replace(/<[^>]*>/g, ""));

/** Draws an image file by itself, at a size: its own size, and those pixels. */
async function draw(page, bytes, type, size = [400, 400]) {
  const { pixels, ...own } = await page.evaluate(
    async ([source, size]) => {
      const image = Object.assign(new Image(), { src: source });
      await image.decode();
      const context = new OffscreenCanvas(...size).getContext("2d");
      context.drawImage(image, 0, 0, ...size);
      const bytes = Array.from(context.getImageData(0, 0, ...size).data, (byte) => String.fromCharCode(byte));
      return { width: image.width, height: image.height, pixels: btoa(bytes.join("")) };
    },
    [`data:${type};base64,${bytes.toString("base64")}`, size],
  );
  return { ...own, pixels: Buffer.from(pixels, "base64") };
}

/** The share of the pixels that plainly differ, as far as both pictures go. */
function difference(a, b) {
  const length = Math.min(a.length, b.length);
  let count = 0;
  for (let at = 0; at < length; at += 4)
    count += [0, 1, 2].some((part) => Math.abs(a[at + part] - b[at + part]) > 40);
  return (4 * count) / length;
}

const inked = ({ pixels }) => difference(pixels, Buffer.alloc(pixels.length, pixels.subarray(3208, 3212)));

/** Each frame as a viewer shows it, over those before. */
function decode(bytes) {
  const gif = parseGIF(new Uint8Array(bytes).buffer);
  const shown = Buffer.alloc(gif.lsd.width * gif.lsd.height * 4);
  const frames = decompressFrames(gif, true).map(({ patch, delay, disposalType }) => {
    expect(disposalType).toBe(1);
    for (let at = 0; at < patch.length; at += 4) if (patch[at + 3]) shown.set(patch.subarray(at, at + 4), at);
    return { delay, pixels: Buffer.from(shown) };
  });
  return { size: [gif.lsd.width, gif.lsd.height], frames };
}

test("each picture is a file that needs nothing else, with the caption and the counts", async ({ page }) => {
  await visit(page, `${EXAMPLE}&step=20`);
  const numbers = {
    Pasture: await page.locator(".pasture text").allTextContents(),
    "Search tree": await page.locator(".search-tree text").allTextContents(),
  };
  const caption = await narration(page).textContent();
  const counts = await page.locator(".flock b").allTextContents();
  await press(page, "Share");
  for (const [name, texts] of Object.entries(numbers)) {
    const svg = await save(page, `${name}: save as SVG`);
    expect(`${svg}`).not.toMatch(/var\(|class=|style|href|<!--/);
    const saved = textsOf(svg);
    expect(saved.slice(0, texts.length + 2)).toEqual([...texts, ...counts]);
    expect(saved[texts.length + 2]).toContain("Step 20");
    expect(saved.slice(texts.length + 3).join("")).toBe(caption);
    const vector = await draw(page, svg, "image/svg+xml");
    const bitmap = await draw(page, await save(page, `${name}: save as PNG`), "image/png");
    expect([bitmap.width, bitmap.height]).toEqual([2 * vector.width, 2 * vector.height]);
    for (const share of [vector, bitmap].map(inked)) expect(share > 0.03 && share < 0.6).toBe(true);
  }
});

test("the tallest tree still fits a PNG", async ({ page }) => {
  const edges = Array.from({ length: 255 }, (_, node) => [node, node + 1]);
  await visit(page, linkTo({ info: Array(256).fill(0), edges }));
  await press(page, "Share");
  const picture = await draw(page, await save(page, "Pasture: save as PNG"), "image/png");
  expect(picture.height).toBeGreaterThan(16_000);
  expect(inked(picture)).toBeGreaterThan(0.01);
});

test("a GIF of the best route has a frame for each move, and shows in the dialog", async ({ page }) => {
  await visit(page, `${EXAMPLE}&route=8`);
  await press(page, "Share");
  const bytes = await save(page, "Save GIF");
  expect(bytes.length).toBeLessThan(1e6);
  const { frames } = decode(bytes);
  expect(frames.map(({ delay }) => delay)).toEqual([...Array(7).fill(1000), 3000]);
  for (let at = 1; at < 8; at++)
    expect(difference(frames[at - 1].pixels, frames[at].pixels)).toBeGreaterThan(0.01);

  // For the browsers that ignore a download.
  const shown = page.getByRole("img", { name: "This route gathers 5 sheep" });
  await expect(shown).toBeInViewport();
  expect(await shown.getAttribute("src")).toBe(`data:image/gif;base64,${bytes.toString("base64")}`);
  await expectAccessible(page);
});

test("a GIF of steps shows what their stills do, and its Markdown opens the first", async ({ page }) => {
  await visit(page, `${EXAMPLE}&step=7`);
  await press(page, "Share");
  const still = await save(page, "With the code: save as SVG");
  expect(textsOf(still)).toContain("        if nwolf &gt;= nsheep:");
  await page.getByLabel("First step of the GIF").fill("５");
  await page.getByLabel("Last step of the GIF").fill("7");
  await page.getByLabel("The GIF's panels").selectOption("With the code");
  await page.getByLabel("The GIF's speed").selectOption("2 steps/s");
  const { size, frames } = decode(await save(page, "Save GIF"));
  expect(frames.map(({ delay }) => delay).slice(0, -1)).toEqual([500, 500]);
  const { width, height } = await draw(page, still, "image/svg+xml", [1, 1]);
  expect(width).toBe(size[0]);
  const { pixels } = await draw(page, still, "image/svg+xml", [width, height]);
  expect(difference(frames[2].pixels, pixels)).toBeLessThan(0.001);
  expect(difference(frames[0].pixels, pixels)).toBeGreaterThan(0.005);

  const markdown = await page.getByRole("textbox", { name: "Markdown" }).inputValue();
  const [, address] = markdown.match(/^\[!\[The pruned .*\]\(sheep-and-wolves-steps-5-7\.gif\)\]\((.*)\)$/);
  await visit(page, new URL(address).hash);
  await expectStep(page, 5);
});

test("a long GIF shows its progress and can be stopped, and a longer one is refused", async ({ page }) => {
  const downloads = [];
  page.on("download", (download) => downloads.push(download.suggestedFilename()));
  await visit(page, EXAMPLE);
  await press(page, "Share");
  await page.getByLabel("Last step of the GIF").fill("256");
  await expect(page.getByText("That is 257 steps, and a GIF holds up to 256.")).toBeVisible();
  await expect(button(page, "Save GIF")).toBeDisabled();
  await page.getByLabel("Last step of the GIF").fill("255");
  await press(page, "Save GIF");
  await expect.poll(() => page.getByRole("progressbar").evaluate((bar) => bar.value)).toBeGreaterThan(1);
  await button(page, "Stop").press("Enter");
  await expect(page.getByRole("progressbar")).toBeHidden();

  await page.getByLabel("Last step of the GIF").fill("1");
  expect(decode(await save(page, "Save GIF")).frames).toHaveLength(2);
  expect(downloads).toEqual(["sheep-and-wolves-steps-0-1.gif"]);
});

test("a picture from Play shows the game", async ({ page }) => {
  await visit(page, `${EXAMPLE}&step=20&mode=play&moves=8`);
  await press(page, "Share");
  const texts = textsOf(await save(page, "Pasture: save as SVG"));
  expect(texts).toEqual(expect.arrayContaining(["1 sheep", "1 wolf"]));
  expect(texts.join("")).toContain(await page.locator(".commentary strong").textContent());
});
