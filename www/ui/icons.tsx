import type { VNode } from "preact";

/** SVG paths on a 24×24 grid. A path that ends in a capital Z is filled. */
const PATHS = {
  undo: "M9 5 4 10l5 5M4 10h11a4.5 4.5 0 0 1 0 9h-3",
  redo: "m15 5 5 5-5 5M20 10H9a4.5 4.5 0 0 0 0 9h3",
  back: "m15 6-6 6 6 6",
  forward: "m9 6 6 6-6 6",
  play: "M8 5l11 7-11 7Z",
  pause: "M7 6h2v12H7zM15 6h2v12h-2Z",
  plus: "M12 6v12M6 12h12",
  minus: "M6 12h12",
  fit: "M4 9V4h5M20 9V4h-5M4 15v5h5M20 15v5h-5",
  close: "m7 7 10 10M17 7 7 17",
  help: "M8.5 9a3.5 3.5 0 1 1 5.5 2.9c-1.3.9-2 1.5-2 3.1M12 19v.01",
  download: "M12 4v11M7 11l5 5 5-5M5 20h14",
  copy: "M9 9h11v11H9zM5 15H4V4h11v1",
  bin: "M5 7h14M10 4h4M7 7l1 13h8l1-13",
  up: "m6 15 6-6 6 6",
  down: "m6 9 6 6 6-6",
};

export type IconName = keyof typeof PATHS;

/** An SVG path on the same 24×24 grid. `kind` is a CSS class that colours it as a game piece. */
export interface Shape {
  path: string;
  kind?: string;
  /** Draws the path on a square of this colour, or on a shape, as a cell of the board is drawn. */
  tile?: () => { fill: string; ink: string; shape?: string };
}

export function Glyph({ path, kind, tile }: Shape): VNode {
  if (tile?.().shape)
    return (
      <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
        <path d={tile().shape} fill={tile().fill} stroke="none" />
        <path d={path} fill="none" stroke={tile().ink} />
      </svg>
    );
  if (tile)
    return (
      <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
        <rect
          x="1"
          y="1"
          width="22"
          height="22"
          rx={kind === "round" ? 11 : 3}
          fill={tile().fill}
          stroke="#8886"
          stroke-width="1"
        />
        <path d={path} fill="none" stroke={tile().ink} transform="translate(2.4 2.4) scale(0.8)" />
      </svg>
    );
  return (
    <svg class={kind ? `icon piece ${kind}` : "icon"} viewBox="0 0 24 24" aria-hidden="true">
      <path d={path} fill={kind ? undefined : path.endsWith("Z") ? "currentColor" : "none"} />
    </svg>
  );
}

export const Icon = ({ name }: { name: IconName }): VNode => <Glyph path={PATHS[name]} />;

interface Props {
  icon: IconName;
  label: string;
  onClick: () => void;
  disabled?: boolean;
  /**
   * Set this if the button removes its row from a list. The second click of a double click is then ignored, because it
   * would hit the next row's button.
   */
  removesRow?: boolean;
}

export function IconButton({ icon, label, onClick, disabled, removesRow }: Props): VNode {
  const click = ({ detail }: MouseEvent): void => void ((removesRow && detail > 1) || onClick());
  return (
    <button type="button" class="square" aria-label={label} title={label} disabled={disabled} onClick={click}>
      <Icon name={icon} />
    </button>
  );
}
