import { html } from "lit-html";
import { attach } from "./attach.js";
import "./menu.css";

/** Closes a `<details>` on Escape, on a press elsewhere, and after a choice marked `data-closes`. */
class Dismissal {
  #listening = new AbortController();

  /** @param {HTMLDetailsElement} details */
  constructor(details) {
    const options = { signal: this.#listening.signal, capture: true };
    const close = () => {
      details.open = false;
      details.querySelector("summary")?.focus();
    };
    /** @param {Event} event */
    const closeIfElsewhere = (event) => {
      if (!event.composedPath().includes(details)) details.open = false;
    };
    /** @param {KeyboardEvent} event */
    const closeOnEscape = (event) => {
      if (event.key !== "Escape" || !details.open) return;
      event.stopPropagation();
      close();
    };
    document.addEventListener("pointerdown", closeIfElsewhere, options);
    document.addEventListener("focusin", closeIfElsewhere, options);
    document.addEventListener("keydown", closeOnEscape, options);
    details.addEventListener("click", ({ target }) => {
      if (/** @type {Element} */ (target).closest("[data-closes]")) close();
    });
  }

  dispose() {
    this.#listening.abort();
  }
}

/**
 * A button that opens a small panel.
 * @param {{ label: string, face: unknown, opens: "up" | "down" }} options
 * @param {unknown} content
 */
export const menu = ({ label, face, opens }, content) =>
  html`<details class="menu opens-${opens}" ${attach(Dismissal, {})}>
    <summary class="button" aria-label=${label}>${face}</summary>
    <div class="menu-panel">${content}</div>
  </details>`;
