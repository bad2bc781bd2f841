// Small controls that several panels use.

import { useSignal } from "@preact/signals";
import type { ComponentChildren, VNode } from "preact";
import { copy } from "./clipboard";
import { common } from "./common";
import { IconButton } from "./icons";
import { messages } from "./language";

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

/** Takes a whole number on Enter or on leaving, not while it is half typed. One that it refuses stays, with the reason. */
export function NumberField({ label, value, min, max, disabled, onCommit }: NumberProps): VNode {
  /** It lapses when the value changes by other means. */
  const typed = useSignal<{ over: number; text: string; isRefused?: boolean }>();
  const now = typed.value?.over === value ? typed.value : undefined;
  const commit = (input: HTMLInputElement): void => {
    const isValid = input.validity.valid;
    typed.value = isValid ? undefined : { over: value, text: input.value, isRefused: true };
    if (isValid) onCommit(input.valueAsNumber);
  };
  return (
    <span class="number-field">
      <input
        type="number"
        inputMode="numeric"
        required
        aria-label={label}
        aria-invalid={now?.isRefused}
        {...{ min, max, disabled }}
        value={now?.text ?? value}
        onInput={(event) => (typed.value = { over: value, text: event.currentTarget.value })}
        onChange={(event) => commit(event.currentTarget)}
        onKeyDown={({ key }) => {
          if (key === "Escape") typed.value = undefined;
        }}
      />
      {now?.isRefused && (
        <small class="bad" role="alert">
          {t.range(min, max)}
        </small>
      )}
    </span>
  );
}

/** A board's size, after its label. */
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
  /** A class in place of the usual look. */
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
    setTimeout(() => (isCopied.value = false), 1500);
  };
  return (
    <button type="button" class={kind} aria-live="polite" data-testid={testId} onClick={act}>
      {isCopied.value ? common.copied : label}
    </button>
  );
}

/** A long list, one page at a time. It turns to the page of `focus` whenever that moves to another. */
export function Paged({
  count,
  size,
  focus,
  children,
}: {
  count: number;
  size: number;
  focus: number;
  children: (index: number) => VNode;
}): VNode {
  const home = Math.floor(Math.min(focus, Math.max(count - 1, 0)) / size);
  const turned = useSignal({ home, page: home });
  const page =
    turned.value.home === home ? Math.min(turned.value.page, Math.max(Math.ceil(count / size) - 1, 0)) : home;
  const [first, end] = [page * size, Math.min((page + 1) * size, count)];
  const turn = (by: number): void => {
    turned.value = { home, page: page + by };
  };
  return (
    <>
      <ul class="chips">{Array.from({ length: end - first }, (_, index) => children(first + index))}</ul>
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
