// Types for the parts of gifenc that we use, because the package ships none.
declare module "gifenc" {
  type Palette = number[][];
  type Pixels = Uint8Array | Uint8ClampedArray;
  interface FrameOptions {
    palette?: Palette;
    delay: number;
    transparent: boolean;
    transparentIndex: number;
    dispose: number;
  }
  export function quantize(rgba: Pixels, most: number): Palette;
  export function applyPalette(rgba: Pixels, palette: Palette): Uint8Array;
  export function GIFEncoder(): {
    writeFrame(indices: Uint8Array, width: number, height: number, options: FrameOptions): void;
    finish(): void;
    bytes(): Uint8Array<ArrayBuffer>;
  };
}
