// Small controls that several panels use.

import { useSignal } from "@preact/signals";
import type { ComponentChildren, VNode } from "preact";
import { copy } from "./clipboard";
import { common } from "./common";
import { IconButton } from "./icons";
import { messages } from "./language";

/** The button says "Copied" long enough to be read, and then goes back to its label. */
const COPIED_MILLISECONDS = 1500;

const t = messages(
  { range: (min: number, max: number) => `A whole number from ${min} to ${max.toLocaleString("en")}` },
  { range: (min, max) => `${min} 이상 ${max.toLocaleString("en")} 이하의 정수를 입력하세요` },
);

interface NumberProps {
  label: string;
  value: number;
  min: number;
  max: number;
  disabled?: boolean;
  onCommit: (value: number) => void;
}

/**
 * An integer field that commits on Enter or on losing focus, not while the number is half typed. An invalid number
 * stays in the field, with the allowed range shown under it.
 */
export function NumberField({ label, value, min, max, disabled, onCommit }: NumberProps): VNode {
  /** The uncommitted text. It is ignored once `value` differs from the value that it was typed over. */
  const typed = useSignal<{ over: number; text: string; isInvalid?: boolean }>();
  const now = typed.value?.over === value ? typed.value : undefined;
  const commit = (input: HTMLInputElement): void => {
    const isValid = input.validity.valid;
    typed.value = isValid ? undefined : { over: value, text: input.value, isInvalid: true };
    if (isValid) onCommit(input.valueAsNumber);
  };
  return (
    <span class="number-field">
      <input
        type="number"
        inputMode="numeric"
        required
        aria-label={label}
        aria-invalid={now?.isInvalid}
        {...{ min, max, disabled }}
        value={now?.text ?? value}
        onInput={(event) => (typed.value = { over: value, text: event.currentTarget.value })}
        onChange={(event) => commit(event.currentTarget)}
        onKeyDown={({ key }) => {
          if (key === "Escape") typed.value = undefined;
        }}
      />
      {now?.isInvalid && (
        <small class="bad" role="alert">
          {t.range(min, max)}
        </small>
      )}
    </span>
  );
}

/** A labelled field for the board size. */
export function SizeField(props: Omit<NumberProps, "label" | "min">): VNode {
  return (
    <span class="row size-field">
      <span class="muted">{common.size}</span>
      <NumberField label={common.size} min={1} {...props} />
    </span>
  );
}

export function Checkbox({
  checked,
  onChange,
  children,
}: {
  checked: boolean;
  onChange: (checked: boolean) => void;
  children: ComponentChildren;
}): VNode {
  return (
    <label class="check">
      <input type="checkbox" checked={checked} onChange={(event) => onChange(event.currentTarget.checked)} />
      {children}
    </label>
  );
}

interface ChoiceProps<Key extends string> {
  label: string;
  options: Partial<Record<Key, string>>;
  value: Key | undefined;
  /** A CSS class that replaces the default style. */
  kind?: string;
  onChange: (key: Key) => void;
}

/** A row of buttons of which one is chosen. */
export function Choice<Key extends string>({
  label,
  options,
  value,
  kind = "choice",
  onChange,
}: ChoiceProps<Key>): VNode {
  return (
    <fieldset class={kind} aria-label={label}>
      {(Object.keys(options) as Key[]).map((key) => (
        <button key={key} type="button" aria-pressed={key === value} onClick={() => onChange(key)}>
          {options[key]}
        </button>
      ))}
    </fieldset>
  );
}

export function CopyButton({
  text,
  label = common.copy,
  kind = "quiet",
  testId,
}: {
  text: () => string | Promise<string>;
  label?: string;
  kind?: string;
  testId?: string;
}): VNode {
  const isCopied = useSignal(false);
  const act = async (): Promise<void> => {
    isCopied.value = await copy(await text());
    setTimeout(() => (isCopied.value = false), COPIED_MILLISECONDS);
  };
  return (
    <button type="button" class={kind} aria-live="polite" data-testid={testId} onClick={act}>
      {isCopied.value ? common.copied : label}
    </button>
  );
}

/** Shows a long list one page at a time. When the item at index `focus` moves to another page, that page is shown. */
export function Paged({
  count,
  size,
  focus,
  kind = "chips",
  children,
}: {
  count: number;
  size: number;
  focus: number;
  /** The list's CSS class. */
  kind?: string;
  children: (index: number) => VNode;
}): VNode {
  const focusPage = Math.floor(Math.min(focus, Math.max(count - 1, 0)) / size);
  const chosen = useSignal({ focusPage, page: focusPage });
  const page =
    chosen.value.focusPage === focusPage
      ? Math.min(chosen.value.page, Math.max(Math.ceil(count / size) - 1, 0))
      : focusPage;
  const [first, end] = [page * size, Math.min((page + 1) * size, count)];
  const turn = (by: number): void => {
    chosen.value = { focusPage, page: page + by };
  };
  return (
    <>
      <ul class={kind}>{Array.from({ length: end - first }, (_, index) => children(first + index))}</ul>
      {count > size && (
        <div class="row muted">
          <IconButton icon="back" label={common.earlier} disabled={first === 0} onClick={() => turn(-1)} />
          {first + 1}–{end} / {count}
          <IconButton icon="forward" label={common.later} disabled={end === count} onClick={() => turn(1)} />
        </div>
      )}
    </>
  );
}
