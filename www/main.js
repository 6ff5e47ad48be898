import "./styles/base.css";
import loadCore from "../pkg/core.js";
import { start } from "./app.js";
import { TEXTS } from "./texts/index.js";

const root = /** @type {HTMLElement} */ (document.getElementById("app"));
const lang = navigator.language.startsWith("ko") ? "ko" : "en";

// index.html shows this in a browser that is too old.
const isSupported = document.getElementById("too-old")?.hidden;

loadCore().then(
  () => isSupported && start(root, lang),
  (error) => {
    const message = document.createElement("p");
    message.className = "placeholder";
    message.role = "alert";
    message.textContent = TEXTS[lang].shell.coreFailed(String(error));
    document.documentElement.lang = lang;
    root.append(message);
  },
);
