// The board as a PNG and its replay as a GIF. Both are light, to suit slides and print.

import { applyPalette, GIFEncoder, quantize } from "gifenc";
import { lastStep } from "../../engine/replay";
import { aim, FITTED } from "../board/camera";
import { LIGHT } from "../board/colours";
import { Painter } from "../board/painter";
import type { Picture } from "../board/picture";
import { newContext } from "../board/tiles";

const SIDE = 600;
const MOST_FRAMES = 200;
const FRAMES_PER_STEP = 4;
/** In milliseconds. */
const DELAY = { frame: 50, first: 600, last: 1_800 };

/** Returns a function that draws a picture at any time of its replay. */
function painterOf(picture: Picture, ratio: number): (time?: number) => CanvasRenderingContext2D {
  const shown = { ...picture, marks: [] };
  const camera = aim({ width: SIDE, height: SIDE, ratio }, shown.view.size, FITTED);
  const [context, painter] = [newContext(1, 1, true), new Painter()];
  return (time = shown.time) => {
    painter.paint(context, camera, LIGHT, { ...shown, time });
    return context;
  };
}

export function png(picture: Picture): Promise<Blob> {
  return new Promise((resolve) => painterOf(picture, 3)().canvas.toBlob((blob) => resolve(blob ?? new Blob())));
}

export async function gif(picture: Picture, onProgress: (part: number) => void): Promise<Blob> {
  const { replay } = picture;
  const steps = replay ? lastStep(replay) : 0;
  const frames = Math.min(steps * FRAMES_PER_STEP, MOST_FRAMES);
  const draw = painterOf(picture, 1);
  const pixels = (frame: number): Uint8ClampedArray =>
    draw(frames && (steps * frame) / frames).getImageData(0, 0, SIDE, SIDE).data;
  // The last index is kept for "as in the frame before", which makes the file many times smaller.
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
    encoder.writeFrame(changed, SIDE, SIDE, {
      palette: before ? undefined : [...palette, [0, 0, 0]],
      delay,
      transparent: frame > 0,
      transparentIndex: palette.length,
      dispose: 1,
    });
    before = indices;
    onProgress(frame / Math.max(frames, 1));
    await new Promise((resolve) => setTimeout(resolve));
  }
  encoder.finish();
  return new Blob([encoder.bytes()], { type: "image/gif" });
}
