// The code editor. It is in a shadow root, so that its styles need no exception in the content security policy.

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
    // This note goes under the line, where a long line cannot push it out of view.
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

/** A line to highlight and scroll to, counted from 1, with an optional note. Passing a new object scrolls again. */
export interface HighlightedLine {
  line: number;
  kind: "blamed" | "running";
  note?: string;
  /** Whether the user asked to see this line, in which case the whole page may scroll to it. */
  isAsked?: boolean;
}

interface Props {
  source: string;
  language?: ProgramLanguage;
  highlighted?: HighlightedLine;
  label: string;
  hint: string;
  /** `isNew` is true if the entire text was replaced. */
  onChange: (source: string, isNew: boolean) => void;
  onSubmit: () => void;
  /** Is called for a click on a line or its number, but not for a drag that selects text. */
  onLine?: (line: number) => void;
}

/** Scrolls only the editor, and only if the position is out of view, so that a replay does not make the page jump. */
function reveal(editor: EditorView, position: number): void {
  const { scrollDOM: box } = editor;
  const { top, height } = editor.lineBlockAt(Math.min(position, editor.state.doc.length));
  if (top < box.scrollTop || top + 2 * height > box.scrollTop + box.clientHeight)
    box.scrollTop = top - box.clientHeight / 2;
}

export function Editor(props: Props): VNode {
  const { source, language, highlighted, label, hint } = props;
  const [host, view, latest] = [useRef<HTMLDivElement>(null), useRef<EditorView>(undefined), useRef(props)];
  const settings = useMemo(() => new Compartment(), []);
  const isEmpty = source === "";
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
    const click = (editor: EditorView, position: number): boolean => {
      if (editor.state.selection.main.empty) latest.current.onLine?.(editor.state.doc.lineAt(position).number);
      return false;
    };
    const clicks = [
      lineNumbers({ domEventHandlers: { click: (editor, { from }) => click(editor, from) } }),
      EditorView.domEventHandlers({ click: (_, editor) => click(editor, editor.state.selection.main.head) }),
    ];
    const extensions = [clicks, history(), bracketMatching(), indentUnit.of("    "), keys, LOOK, report];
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
    // Apply a source that was set from outside as an ordinary edit, so that it can be undone.
    if (!editor.state.doc.eq(editor.state.toText(source))) {
      const changes = { from: 0, to: editor.state.doc.length, insert: source };
      editor.dispatch({ changes, selection: { anchor: 0 }, scrollIntoView: true, userEvent: "open" });
    }
  }, [source, view]);

  useLayoutEffect(() => {
    const doc = view.current?.state.doc;
    const start = highlighted && doc?.line(Math.min(highlighted.line, doc.lines)).from;
    const attributes = { class: highlighted?.kind ?? "", ...(highlighted?.note && { "data-note": highlighted.note }) };
    const marked = Decoration.set(start === undefined ? [] : Decoration.line({ attributes }).range(start));
    const configured = settings.reconfigure([
      language ? GRAMMARS[language] : [],
      isEmpty ? [placeholder(hint), EditorView.lineWrapping] : [],
      EditorView.contentAttributes.of({ "aria-label": label, "data-testid": "program", tabindex: "0" }),
      EditorView.decorations.of(({ state }) => (state.doc === doc ? marked : Decoration.none)),
    ]);
    const scrolled =
      start !== undefined && highlighted?.isAsked ? [EditorView.scrollIntoView(start, { y: "center" })] : [];
    view.current?.dispatch({ effects: [configured, ...scrolled] });
    if (start !== undefined) view.current?.requestMeasure({ read: (editor) => reveal(editor, start) });
  }, [language, highlighted, label, hint, isEmpty, settings, view]);

  // Outside the shadow root these events seem not to come from a text field, so the page would treat them as a shortcut
  // or a pasted board.
  const keepInside = (event: Event): void => event.stopPropagation();
  // biome-ignore lint/a11y/noStaticElementInteractions: the control is inside
  return <div class="editor" ref={host} onKeyDown={keepInside} onPaste={keepInside} />;
}
