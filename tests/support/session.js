// Sessions for tests without a browser.
import "sheep-and-wolves";
import { Session } from "../../www/state/session.js";
import { Store } from "../../www/state/store.js";
import { loadTexts } from "../../www/texts/index.js";
import { EXAMPLE_1 } from "./cases.js";

await Promise.all(["en", "ko"].map(loadTexts));

export function watching(tree = EXAMPLE_1, strategy = "frontier") {
  const session = new Session(tree);
  session.watch.setStrategy(strategy);
  return session;
}

export const pathOf = ({ watch }) => watch.now.stack.map(({ node }) => node);

/** One browser's storage, and the tabs that share it. */
export class Browser {
  items = {};
  isFull = false;
  #stores = [];

  store() {
    const tell = (key) => {
      for (const other of this.#stores) if (other !== store) other.changedElsewhere(key);
    };
    const methods = {
      getItem: (key) => this.items[key] ?? null,
      setItem: (key, value) => {
        if (this.isFull) throw new Error("full");
        this.items[key] = value;
        tell(key);
      },
      removeItem: (key) => {
        delete this.items[key];
        tell(key);
      },
    };
    const store = new Store(() => Object.assign(Object.create(methods), this.items));
    this.#stores.push(store);
    return store;
  }

  tab() {
    return new Session(EXAMPLE_1, { store: this.store() });
  }
}
