// The editor. It lives in a shadow root, where its styles need no exception from the content security policy.

import { defaultKeymap, history, historyKeymap } from "@codemirror/commands";
import { cpp } from "@codemirror/lang-cpp";
import { java } from "@codemirror/lang-java";
import { python } from "@codemirror/lang-python";
import { bracketMatching, HighlightStyle, indentUnit, syntaxHighlighting } from "@codemirror/language";
import { Compartment, type Extension } from "@codemirror/state";
import { Decoration, EditorView, keymap, lineNumbers, placeholder } from "@codemirror/view";
import { tags } from "@lezer/highlight";
import type { VNode } from "preact";
import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import type { ProgramLanguage } from "./wasm";

const GRAMMARS: Record<ProgramLanguage, Extension> = { python: python(), java: java(), cpp: cpp(), c: cpp() };

const LOOK = [
  EditorView.theme({
    "&": { height: "100%" },
    "&.cm-focused": { outline: "none" },
    ".cm-scroller": { fontFamily: "var(--mono)", lineHeight: "1.5", scrollbarWidth: "thin" },
    ".cm-content": { caretColor: "var(--text)" },
    ".cm-gutters": { background: "var(--card)", color: "var(--muted)", border: "0" },
    ".cm-lineNumbers .cm-gutterElement": { minWidth: "2.6em", paddingRight: "0.7em" },
    ".cm-placeholder": { color: "var(--muted)", fontFamily: "var(--sans)", whiteSpace: "normal" },
    ".blamed": { background: "var(--bad-soft)", boxShadow: "inset 3px 0 var(--bad)" },
    ".running": { background: "var(--lit)", boxShadow: "inset 3px 0 var(--lit-edge)" },
    "[data-note]::after": {
      content: "attr(data-note)",
      marginLeft: "1.2em",
      padding: "0.1em 0.5em",
      borderRadius: "0.4em",
      background: "var(--text)",
      color: "var(--card)",
    },
    // Under the line, where a long one cannot push it out of sight.
    ".blamed[data-note]::after": { display: "block", width: "max-content", margin: "0 0 0 2em" },
    ".blamed[data-note]": { paddingBottom: "0.25em" },
  }),
  syntaxHighlighting(
    HighlightStyle.define([
      { tag: tags.keyword, color: "var(--accent)" },
      { tag: [tags.string, tags.character, tags.number], color: "var(--good)" },
      { tag: tags.comment, color: "var(--muted)" },
    ]),
  ),
];

/** A line to light and bring into view, from 1, with a note at its end. A new object does that anew. */
export interface HighlightedLine {
  line: number;
  kind: "blamed" | "running";
  note?: string;
  /** The page may scroll to show it. */
  isAsked?: boolean;
}

interface Props {
  source: string;
  language?: ProgramLanguage;
  lit?: HighlightedLine;
  label: string;
  hint: string;
  /** `isNew` if all that was there has been replaced. */
  onChange: (source: string, isNew: boolean) => void;
  onSubmit: () => void;
}

/** Scrolls the editor alone, and only if need be, so that a replay moves neither the page nor the text. */
function reveal(editor: EditorView, position: number): void {
  const { scrollDOM: box } = editor;
  const { top, height } = editor.lineBlockAt(Math.min(position, editor.state.doc.length));
  if (top < box.scrollTop || top + 2 * height > box.scrollTop + box.clientHeight)
    box.scrollTop = top - box.clientHeight / 2;
}

export function Editor(props: Props): VNode {
  const { source, language, lit, label, hint } = props;
  const [host, view, latest] = [useRef<HTMLDivElement>(null), useRef<EditorView>(undefined), useRef(props)];
  const settings = useMemo(() => new Compartment(), []);
  latest.current = props;

  useLayoutEffect(() => {
    const root = host.current?.attachShadow({ mode: "open" });
    const submit = (): boolean => {
      latest.current.onSubmit();
      return true;
    };
    const report = EditorView.updateListener.of(({ changes, state, transactions }) => {
      if (changes.empty || transactions.some((each) => each.isUserEvent("open"))) return;
      let kept = 0;
      changes.iterGaps((_from, _to, length) => (kept += length));
      latest.current.onChange(state.doc.toString(), kept === 0);
    });
    const keys = keymap.of([{ key: "Mod-Enter", run: submit }, ...defaultKeymap, ...historyKeymap]);
    const extensions = [lineNumbers(), history(), bracketMatching(), indentUnit.of("    "), keys, LOOK, report];
    view.current = new EditorView({
      root,
      parent: root,
      doc: latest.current.source,
      extensions: [extensions, settings.of([])],
    });
    return () => view.current?.destroy();
  }, [settings, host, view, latest]);

  useLayoutEffect(() => {
    const editor = view.current;
    if (!editor) return;
    // It can be undone, like any edit.
    if (!editor.state.doc.eq(editor.state.toText(source))) {
      const changes = { from: 0, to: editor.state.doc.length, insert: source };
      editor.dispatch({ changes, selection: { anchor: 0 }, scrollIntoView: true, userEvent: "open" });
    }
  }, [source, view]);

  useLayoutEffect(() => {
    const doc = view.current?.state.doc;
    const start = lit && doc?.line(Math.min(lit.line, doc.lines)).from;
    const attributes = { class: lit?.kind ?? "", ...(lit?.note && { "data-note": lit.note }) };
    const marked = Decoration.set(start === undefined ? [] : Decoration.line({ attributes }).range(start));
    const configured = settings.reconfigure([
      language ? GRAMMARS[language] : [],
      placeholder(hint),
      EditorView.contentAttributes.of({ "aria-label": label, "data-testid": "program", tabindex: "0" }),
      EditorView.decorations.of(({ state }) => (state.doc === doc ? marked : Decoration.none)),
    ]);
    const scrolled = start !== undefined && lit?.isAsked ? [EditorView.scrollIntoView(start, { y: "center" })] : [];
    view.current?.dispatch({ effects: [configured, ...scrolled] });
    if (start !== undefined) view.current?.requestMeasure({ read: (editor) => reveal(editor, start) });
  }, [language, lit, label, hint, settings, view]);

  // Outside, these would seem to come from no text field, and be taken for a shortcut or a board.
  const keepInside = (event: Event): void => event.stopPropagation();
  // biome-ignore lint/a11y/noStaticElementInteractions: the control is inside
  return <div class="editor" ref={host} onKeyDown={keepInside} onPaste={keepInside} />;
}
