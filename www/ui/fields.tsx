// Small controls that several panels use.

import { useSignal } from "@preact/signals";
import type { ComponentChildren, VNode } from "preact";
import { common } from "./common";
import { copy } from "./files";
import { IconButton } from "./icons";

interface NumberProps {
  label: string;
  value: number;
  min: number;
  max: number;
  onCommit: (value: number) => void;
}

/** Takes a whole number on Enter or on leaving, not while it is half typed, and says why it refuses one. */
export function NumberField({ label, value, min, max, onCommit }: NumberProps): VNode {
  const typed = useSignal<string>();
  const commit = (input: HTMLInputElement): void => {
    if (input.reportValidity()) onCommit(input.valueAsNumber);
    typed.value = undefined;
  };
  return (
    <input
      type="number"
      inputMode="numeric"
      required
      aria-label={label}
      {...{ min, max }}
      value={typed.value ?? value}
      onInput={(event) => (typed.value = event.currentTarget.value)}
      onChange={(event) => commit(event.currentTarget)}
    />
  );
}

/** A board's size, after its label. */
export function SizeField(props: Omit<NumberProps, "label" | "min">): VNode {
  return (
    <>
      {common.size}
      <NumberField label={common.size} min={1} {...props} />
    </>
  );
}

export function Check({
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
  options: Record<Key, string>;
  value: Key | undefined;
  onChange: (key: Key) => void;
}

/** A row of buttons of which one is chosen. */
export function Choice<Key extends string>({ label, options, value, onChange }: ChoiceProps<Key>): VNode {
  return (
    <fieldset class="choice" aria-label={label}>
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
}: {
  text: () => string | Promise<string>;
  label?: string;
  kind?: string;
}): VNode {
  const isCopied = useSignal(false);
  const act = async (): Promise<void> => {
    isCopied.value = await copy(await text());
    setTimeout(() => (isCopied.value = false), 1500);
  };
  return (
    <button type="button" class={kind} aria-live="polite" onClick={act}>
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
