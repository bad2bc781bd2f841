// Exports the board as a PNG and its replay as a GIF. Both use the light theme, to suit slides and paper.

import { applyPalette, GIFEncoder, quantize } from "gifenc";
import { lastStep } from "../../engine/replay";
import { nextTask } from "../../engine/runner";
import { cameraFor, FITTED, paneOf } from "../board/camera";
import { LIGHT } from "../board/colours";
import { Painter } from "../board/painter";
import type { Picture } from "../board/picture";
import { write } from "../board/shapes";
import { newContext } from "../board/tiles";

const SIDE = 600;
const HEADING = 44;
/** A long replay is sampled down to this many frames, which bounds the file size and the encoding time. */
const MAX_FRAMES = 200;
/** A short replay gets several frames for each step, so that the motion looks smooth. */
const FRAMES_PER_STEP = 4;
/** How long frames are shown, in milliseconds. The first and last are held so that viewers can take them in. */
const DELAY = { frame: 50, first: 600, last: 1_800 };

/** One board in an image. Several are placed side by side, each under its heading. */
export interface Panel {
  picture: Picture;
  heading?: string;
}

const stepsOf = ({ picture: { replay } }: Panel): number => (replay ? lastStep(replay) : 0);

/** Returns a function that draws the panels at any time of their replays. */
function painterOf(panels: Panel[], ratio: number): (time?: number) => CanvasRenderingContext2D {
  const top = panels.some(({ heading }) => heading) ? HEADING : 0;
  const layerCount = panels[0]?.picture.look.layers?.length ?? 1;
  // Layers get a wider image, unless two games already share it.
  const viewport = { width: panels.length === 1 ? layerCount * SIDE : SIDE, height: SIDE, ratio };
  const whole = newContext(panels.length * viewport.width * ratio, (top + SIDE) * ratio, true);
  whole.scale(ratio, ratio);
  Object.assign(whole, { fillStyle: LIGHT.page }).fillRect(0, 0, panels.length * viewport.width, top);
  const drawers = panels.map((panel, index) => {
    const { picture, heading = "" } = panel;
    const camera = cameraFor(paneOf(viewport, picture.view.size, layerCount), picture.view.size, FITTED);
    const [context, painter] = [newContext(1, 1, true), new Painter()];
    write(whole, heading, [(index + 0.5) * viewport.width, top / 2], 24, LIGHT.block);
    return (time = picture.time): void => {
      painter.paint(context, viewport, camera, LIGHT, { ...picture, marks: [], time: Math.min(time, stepsOf(panel)) });
      whole.drawImage(context.canvas, index * viewport.width, top, viewport.width, SIDE);
    };
  });
  return (time) => {
    for (const draw of drawers) draw(time);
    return whole;
  };
}

export function png(panels: Panel[]): Promise<Blob> {
  return new Promise((resolve) => painterOf(panels, 3)().canvas.toBlob((blob) => resolve(blob ?? new Blob())));
}

export async function gif(panels: Panel[], onProgress: (part: number) => void): Promise<Blob> {
  const steps = Math.max(...panels.map(stepsOf));
  const frames = Math.min(steps * FRAMES_PER_STEP, MAX_FRAMES);
  const draw = painterOf(panels, 1);
  const { width, height } = draw().canvas;
  const pixels = (frame: number): Uint8ClampedArray =>
    draw(frames && (steps * frame) / frames).getImageData(0, 0, width, height).data;
  // Build the palette from three sample frames. Its last index is reserved for transparent pixels, meaning "same as the
  // previous frame", which makes the file many times smaller.
  const samples = new Uint8Array(
    await new Blob([0, frames >> 1, frames].map((frame) => pixels(frame).buffer as ArrayBuffer)).arrayBuffer(),
  );
  const palette = quantize(samples, 255);
  const encoder = GIFEncoder();
  let before: Uint8Array | undefined;
  for (let frame = 0; frame <= frames; frame++) {
    const indices = applyPalette(pixels(frame), palette);
    const changed = indices.map((index, at) => (index === before?.[at] ? palette.length : index));
    const delay = frame === frames ? DELAY.last : frame === 0 ? DELAY.first : DELAY.frame;
    encoder.writeFrame(changed, width, height, {
      palette: before ? undefined : [...palette, [0, 0, 0]],
      delay,
      transparent: frame > 0,
      transparentIndex: palette.length,
      dispose: 1,
    });
    before = indices;
    onProgress(frame / Math.max(frames, 1));
    await nextTask();
  }
  encoder.finish();
  return new Blob([encoder.bytes()], { type: "image/gif" });
}
