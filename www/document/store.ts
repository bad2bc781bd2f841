// The open document and its undo history. Every change to it goes through here.
import { batch, computed, signal } from "@preact/signals";
import { type Case, type Doc, type Edit, edit, type GameId, type Note, type ReadError } from "../generated/core";

/** The text as it was typed or pasted, kept until the board is edited. With an error, the board is the last good one. */
export interface Draft {
  text: string;
  notes: Note[];
  error?: ReadError;
}

export interface State {
  doc: Doc;
  draft?: Draft;
  /** Where a built-in document came from, such as `lesson/snake/3`. Edits keep it. */
  route?: string;
}

const MAX_UNDO_STEPS = 500;
const MAX_UNDO_BYTES = 64 << 20;

export const newDoc = (game: GameId, cases: Case[]): Doc => ({ game, cases, selected: 0, step: 0, expected: [] });

const state = signal<State>({ doc: newDoc("pinball", []) });
/** Which opening a state goes back to, and whether it has been edited since. */
interface Opening {
  count: number;
  isEdited: boolean;
}
type Entry = State & { opening: Opening };

const past = signal<Entry[]>([]);
const future = signal<Entry[]>([]);
let openings = 0;
/** Changes made under the same token, such as those of one stroke, are undone together. */
let lastToken: unknown;

/** The step asked for. It lives outside `doc`, so that playing does not count as changing it. */
export const wantedStep = signal(0);
export const opened = signal<Opening>({ count: 0, isEdited: false });

export const doc = computed(() => state.value.doc);
export const draft = computed(() => state.value.draft);
export const route = computed(() => state.value.route);
export const game = computed(() => doc.value.game);
export const cases = computed(() => doc.value.cases);
export const current = computed(() => doc.value.cases[doc.value.selected] as Case);
export const isComparing = computed(() => Boolean(doc.value.mistakes));
export const canUndo = computed(() => past.value.length > 0);
export const canRedo = computed(() => future.value.length > 0);

export const snapshot = (): State => ({ ...state.peek(), doc: { ...state.peek().doc, step: wantedStep.peek() } });

function show(next: State): void {
  state.value = next;
  wantedStep.value = next.doc.step;
}

/** Puts a state on the undo stack, dropping the oldest ones past the limits. */
export function remember(previous: State, opening: Opening = { count: ++openings, isEdited: false }): void {
  const size = ({ doc, draft }: State): number =>
    (doc.cases[doc.selected]?.length ?? 0) + 8 * doc.cases.length + (draft?.text.length ?? 0);
  let bytes = 0;
  const stack = past.peek().slice(1 - MAX_UNDO_STEPS);
  const tooOld = stack.findLastIndex((entry) => {
    bytes += size(entry);
    return bytes > MAX_UNDO_BYTES;
  });
  past.value = [...stack.slice(tooOld + 1), { ...previous, opening }];
}

function commit(next: State, token: unknown, isOpening: boolean): void {
  batch(() => {
    if ((token === undefined || token !== lastToken) && current.peek()) remember(snapshot(), opened.peek());
    lastToken = token;
    if (canRedo.peek()) future.value = [];
    const { count, isEdited } = opened.peek();
    if (isOpening || !isEdited) opened.value = { count: isOpening ? ++openings : count, isEdited: !isOpening };
    show(next);
  });
}

/** Replaces the document with another. That can be undone like any edit. */
export const open = (next: State): void => commit(next, undefined, true);

/** Changes the document, and the text beside it. */
export const replace = (next: State, token?: unknown): void =>
  commit({ route: next.doc.game === game.peek() ? route.peek() : undefined, ...next }, token, false);

/** Changes parts of the document other than its cases. */
export function change(parts: Partial<Doc>, token?: unknown): void {
  const now = snapshot();
  replace({ ...now, doc: { ...now.doc, ...parts } }, token);
}

/** Looks at another case or launch, which is no edit. */
export function look(parts: Partial<Doc>): void {
  batch(() => show({ ...state.peek(), doc: { ...state.peek().doc, step: 0, ...parts } }));
}

export function replaceCase(next: Case, token?: unknown): void {
  const { doc } = snapshot();
  const expected = doc.expected.filter((kept) => kept.case !== doc.selected);
  replace({ doc: { ...doc, cases: doc.cases.with(doc.selected, next), expected } }, token);
}

export const sameCase = (a: Case, b: Case): boolean =>
  a.length === b.length && a.every((byte, index) => byte === b[index]);

/** A puzzle's say in whether the case may become another. */
export const editGuard = signal<(next: Case) => boolean>();

/** Edits the selected case, and returns whether the rules allowed it. */
export function applyEdit(action: Edit, token?: unknown): boolean {
  const next = edit(current.peek(), action);
  if (next && !sameCase(next, current.peek()) && editGuard.peek()?.(next) !== false) replaceCase(next, token);
  return next !== undefined;
}

function travel(from: typeof past, to?: typeof past): void {
  const target = from.peek().at(-1);
  if (!target) return;
  batch(() => {
    if (to) to.value = [...to.peek(), { ...snapshot(), opening: opened.peek() }];
    from.value = from.peek().slice(0, -1);
    lastToken = undefined;
    const { opening, ...restored } = target;
    // Undoing an edit is a change to save, even if it is the first that is undone.
    if (opening.count !== opened.peek().count) opened.value = opening;
    show(restored);
  });
}

export const undo = (): void => travel(past, future);
export const redo = (): void => travel(future, past);

/** Takes back the changes made under `token` as if they had never been. */
export function abandon(token: unknown): void {
  if (token === lastToken) travel(past);
}
