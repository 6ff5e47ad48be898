import "./styles/base.css";
import loadCore from "../pkg/core.js";
import { start } from "./app.js";
import { shell as en } from "./texts/en/shell.js";
import { shell as ko } from "./texts/ko/shell.js";

const root = /** @type {HTMLElement} */ (document.getElementById("app"));
const lang = navigator.language.startsWith("ko") ? "ko" : "en";
const shell = { en, ko }[lang];

/** @param {string} textContent */
function fail(textContent) {
  document.documentElement.lang = lang;
  root.append(
    Object.assign(document.createElement("p"), { className: "placeholder", role: "alert", textContent }),
  );
}

// index.html shows this in a browser that is too old.
if (document.getElementById("too-old")?.hidden) {
  loadCore().then(
    () => start(root, lang, () => fail(shell.loadFailed)),
    (error) => fail(shell.coreFailed(String(error))),
  );
}
