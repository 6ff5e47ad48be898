import { nothing } from "lit-html";
import { AsyncDirective, directive } from "lit-html/async-directive.js";

/**
 * For the few things that a template cannot say: a canvas, a zoom, an animation.
 * @template Props
 * @typedef {{ update?(props: Props): void, dispose?(): void }} Controller
 */

/** @type {WeakMap<Element, Controller<any>>} */
const controllers = new WeakMap();

class Attach extends AsyncDirective {
  /** @type {Controller<unknown> | undefined} */
  #controller;

  /** @param {unknown[]} _ */
  render(..._) {
    return nothing;
  }

  /**
   * @param {import("lit-html").Part} part
   * @param {any[]} values
   */
  update(part, [Controller, props]) {
    const { element } = /** @type {import("lit-html").ElementPart} */ (part);
    // By then the render is over: the element is in the page, and its children are up to date.
    queueMicrotask(() => {
      if (!this.isConnected) return;
      const controller = this.#controller ?? new Controller(element);
      this.#controller = controller;
      controllers.set(element, controller);
      controller.update?.(props);
    });
    return nothing;
  }

  disconnected() {
    this.#controller?.dispose?.();
    this.#controller = undefined;
  }
}

/**
 * Gives an element one controller for as long as it is in the page, and `props` after each render.
 * @type {<Props>(Controller: new (element: any) => Controller<Props> & object, props: Props) => unknown}
 */
export const attach = directive(Attach);

/**
 * The controller of the element matching `selector` that is nearest to an event's target.
 * @param {Event} event
 * @param {string} selector
 * @returns {any}
 */
export function controllerNear(event, selector) {
  const holder = /** @type {Element} */ (event.target).closest(`:has(${selector})`);
  const element = holder?.querySelector(selector);
  return element && controllers.get(element);
}
