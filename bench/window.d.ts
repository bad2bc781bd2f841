interface Window {
  /** Set by probe.js. Times are in milliseconds. */
  probe: {
    longTasks: number[];
    edits(count: number, pause?: number): Promise<number[]>;
    seeks(count: number): Promise<number[]>;
    calm(time: number): Promise<void>;
    frameRate(time: number): Promise<number>;
    idleFrames(time: number): Promise<number>;
    memoryAfter(edits: number): Promise<number>;
  };
}
