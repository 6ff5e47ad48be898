import assert from "node:assert/strict";
import { test } from "node:test";
import { markdownSnippet } from "../../www/export/addresses.js";

test("a caption stays text in Markdown, whatever a solution put in it", () => {
  const title = "x](a.png) <b>&amp;\n\n`code` *a* {{ b }} \\";
  const snippet = markdownSnippet({ name: "a.gif", title, address: "https://example.org/a_(b/#step=1" });
  const [, text, address] = snippet.match(/^\[!\[([^[\]<>`*{}\\\n]*)\]\(a\.gif\)\]\(([^()]*)\)$/);
  assert.equal(
    text.replace(/&#(\d+);/g, (_, code) => String.fromCharCode(code)),
    title.replace("\n\n", " "),
  );
  assert.equal(decodeURIComponent(address), "https://example.org/a_(b/#step=1");
});
