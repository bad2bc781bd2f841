import type { VNode } from "preact";

interface Props {
  label: string;
  value: string;
  isLong?: boolean;
  onInput: (value: string) => void;
}

export function TextField({ label, value, isLong, onInput }: Props): VNode {
  const field = {
    value,
    onInput: ({ currentTarget }: { currentTarget: { value: string } }) => onInput(currentTarget.value),
  };
  return (
    // biome-ignore lint/a11y/noLabelWithoutControl: either branch is the control
    <label class="field">
      <span class="small muted">{label}</span>
      {isLong ? <textarea rows={3} {...field} /> : <input {...field} />}
    </label>
  );
}
