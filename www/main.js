import "./styles/base.css";
import loadCore from "../pkg/core.js";
import { start } from "./app.js";
import { TEXTS } from "./texts/index.js";

const root = /** @type {HTMLElement} */ (document.getElementById("app"));
const lang = navigator.language.startsWith("ko") ? "ko" : "en";

loadCore().then(
  () => start(root, lang),
  (error) => {
    const message = document.createElement("p");
    message.className = "placeholder";
    message.role = "alert";
    message.textContent = TEXTS[lang].shell.coreFailed(String(error));
    document.documentElement.lang = lang;
    root.append(message);
  },
);
