// A canvas that fills its box, stays sharp, and is redrawn only when its picture changes.

import { computed, effect, type ReadonlySignal, signal } from "@preact/signals";
import type { CanvasHTMLAttributes, VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { countsFrom } from "../../ui/counting";
import { language } from "../../ui/language";
import { fontVersion, pixelRatio } from "../../ui/media";
import { type Camera, cameraFor, FITTED, type Focus, paneOf } from "./camera";
import { theme } from "./colours";
import { Painter } from "./painter";
import type { Picture } from "./picture";

/** iOS draws nothing on a canvas with a longer side than this, in device pixels. */
const MAX_CANVAS_SIDE = 4096;

interface Props extends CanvasHTMLAttributes<HTMLCanvasElement> {
  picture: ReadonlySignal<Picture>;
  focus?: ReadonlySignal<Focus>;
  /** Receives the current camera, so that the caller can convert pointer positions to cells. */
  cameraRef?: { current?: Camera };
  isThumbnail?: boolean;
}

export function BoardCanvas({ picture, focus, cameraRef, isThumbnail, ...attributes }: Props): VNode {
  const ref = useRef<HTMLCanvasElement>(null);
  useLayoutEffect(() => {
    const canvas = ref.current;
    const context = canvas?.getContext("2d", { alpha: false });
    if (!canvas?.parentElement || !context) return;
    // A painter keeps what it has drawn, so a new font needs a new painter.
    const latestPainter = computed(() => {
      fontVersion.value;
      return new Painter();
    });
    const box = signal(canvas.parentElement.getBoundingClientRect());
    let draw: (() => void) | undefined;
    const flush = (): void => {
      draw?.();
      draw = undefined;
    };
    const stop = effect(() => {
      const ratio = Math.min(pixelRatio.value, MAX_CANVAS_SIDE / Math.max(box.value.width, box.value.height));
      // Use a whole number of device pixels, so that the browser does not resample the canvas.
      const [width = 0, height = 0] = [box.value.width, box.value.height].map(
        (length) => Math.floor(length * ratio) / ratio,
      );
      const { view, look } = picture.value;
      const pane = paneOf({ width, height, ratio }, view.size, isThumbnail ? 1 : (look.layers?.length ?? 1));
      const camera = cameraFor(pane, view.size, focus?.value ?? FITTED, !isThumbnail);
      const [colours, shown, painter] = [theme(), picture.value, latestPainter.value];
      // Subscribe to the settings that the painter reads later, outside this effect.
      for (const setting of [countsFrom, language]) setting.value;
      if (cameraRef) cameraRef.current = camera;
      if (!draw) requestAnimationFrame(flush);
      draw = () => {
        Object.assign(canvas.style, { width: `${width}px`, height: `${height}px` });
        painter.paint(context, { width, height, ratio }, camera, colours, shown);
      };
    });
    const observer = new ResizeObserver(([entry]) => {
      if (entry) box.value = entry.contentRect;
      flush();
    });
    observer.observe(canvas.parentElement);
    return () => {
      stop();
      observer.disconnect();
      draw = undefined;
    };
  }, [picture, focus, cameraRef, isThumbnail]);
  return (
    <div class="canvas-box">
      <canvas ref={ref} {...attributes} />
    </div>
  );
}
