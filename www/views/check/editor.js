// The code editor. It is made once, so that its undo history outlives a visit to another mode.
import { defaultKeymap, history, historyKeymap, indentWithTab, isolateHistory } from "@codemirror/commands";
import { bracketMatching, indentOnInput, indentUnit, syntaxHighlighting } from "@codemirror/language";
import { Compartment, EditorState } from "@codemirror/state";
import { Decoration, EditorView, keymap, lineNumbers, placeholder } from "@codemirror/view";
import { classHighlighter } from "@lezer/highlight";
import "./editor.css";
import { withPlainSpaces } from "../../check/source.js";

/**
 * @typedef {object} Settings
 * @property {import("../../check/source.js").Language | undefined} language
 * @property {import("../../texts/check.js").CheckTexts} texts
 * @property {number[]} faultyLines The likeliest first.
 */

/** @type {Record<string, () => Promise<import("@codemirror/state").Extension>>} */
const GRAMMARS = {
  python: async () => (await import("@codemirror/lang-python")).pythonLanguage,
  javascript: async () => (await import("@codemirror/lang-javascript")).javascriptLanguage,
  java: async () => (await import("@codemirror/lang-java")).javaLanguage,
  cpp: async () => (await import("@codemirror/lang-cpp")).cppLanguage,
};

export class Editor {
  #compartment = new Compartment();
  #grammar = new Compartment();
  /** @type {Partial<Settings>} */
  #settings = {};
  #openings = -1;
  #extensions;

  /** @param {{ onEdit: (text: string) => void, onRun: () => void }} listeners */
  constructor({ onEdit, onRun }) {
    const run = () => {
      onRun();
      return true;
    };
    this.#extensions = [
      [lineNumbers(), history(), bracketMatching(), indentOnInput(), indentUnit.of("    ")],
      syntaxHighlighting(classHighlighter),
      // The judge would reject these, so what is copied back out must not hold them.
      EditorView.clipboardInputFilter.of(withPlainSpaces),
      keymap.of([
        { key: "Mod-Enter", run },
        { key: "Ctrl-Enter", run },
        indentWithTab,
        ...defaultKeymap,
        ...historyKeymap,
      ]),
      EditorView.updateListener.of(({ docChanged, state }) => docChanged && onEdit(state.doc.toString())),
      this.#compartment.of([]),
      this.#grammar.of([]),
    ];
    this.view = new EditorView();
  }

  /**
   * Another solution starts another history, or Undo would write the last one over it.
   * @param {{ text: string, openings: number }} solutions
   */
  show({ text, openings }) {
    if (openings === this.#openings) {
      // Another tab has changed it.
      if (text !== this.text) this.replace(text);
      return;
    }
    this.#openings = openings;
    this.#settings = {};
    this.view.setState(EditorState.create({ doc: text, extensions: this.#extensions }));
  }

  get text() {
    return this.view.state.doc.toString();
  }

  /** @param {Settings} settings */
  configure(settings) {
    const { language, texts, faultyLines } = settings;
    const before = this.#settings;
    if (
      language === before.language &&
      texts === before.texts &&
      `${faultyLines}` === `${before.faultyLines}`
    )
      return;
    this.#settings = settings;
    if (language !== before.language) this.#useGrammar(language);
    const mark = EditorView.decorations.compute(["doc"], ({ doc }) =>
      Decoration.set(
        faultyLines.map((line, rank) =>
          Decoration.line({ class: rank > 0 ? "suspect" : "faulty" }).range(lineOf(doc, line).from),
        ),
        true,
      ),
    );
    const attributes = { "aria-label": texts.editor, "aria-describedby": "editor-keys", tabindex: "0" };
    this.view.dispatch({
      effects: this.#compartment.reconfigure([
        placeholder(texts.placeholder),
        EditorView.contentAttributes.of(attributes),
        mark,
      ]),
    });
    // Only the editor scrolls: the page may be showing the verdict.
    const [line] = faultyLines;
    if (line === undefined || line === before.faultyLines?.[0]) return;
    this.view.requestMeasure({
      read: (view) => view.lineBlockAt(lineOf(view.state.doc, line).from),
      write({ top, bottom }, { scrollDOM: box }) {
        if (top < box.scrollTop || bottom + 8 > box.scrollTop + box.clientHeight)
          box.scrollTop = top - box.clientHeight / 2;
      },
    });
  }

  /** @param {Settings["language"]} language */
  async #useGrammar(language) {
    // Code can be edited well enough without its colours.
    const grammar = await GRAMMARS[language ?? ""]?.().catch(() => undefined);
    if (language === this.#settings.language)
      this.view.dispatch({ effects: this.#grammar.reconfigure(grammar ?? []) });
  }

  /** @param {string} text */
  replace(text) {
    const changes = { from: 0, to: this.view.state.doc.length, insert: text };
    const annotations = isolateHistory.of("full");
    this.view.dispatch({ changes, annotations, selection: { anchor: 0 }, scrollIntoView: true });
  }

  /** @param {number} number */
  goToLine(number) {
    const { to } = lineOf(this.view.state.doc, number);
    this.view.dispatch({
      selection: { anchor: to },
      effects: EditorView.scrollIntoView(to, { y: "center" }),
    });
    this.view.focus();
  }
}

/**
 * An error at the very end of a file may name a line that is not there.
 * @param {import("@codemirror/state").Text} doc
 * @param {number} number
 */
const lineOf = (doc, number) => doc.line(Math.min(number, doc.lines));
