// What the page benchmark runs inside the page, as `window.probe`.

/** Playwright sends this function's source to the page, so it can use nothing from outside itself. */
export const install = () => {
  const requestFrame = window.requestAnimationFrame.bind(window);
  let requested = 0;
  window.requestAnimationFrame = (callback) => {
    requested++;
    return requestFrame(callback);
  };
  // Pointers that a script makes up cannot be captured.
  Element.prototype.setPointerCapture = () => {};

  /** @type {number[]} */
  const longTasks = [];
  new PerformanceObserver((list) => longTasks.push(...list.getEntries().map((task) => task.duration))).observe({
    type: "longtask",
  });

  const find = (/** @type {string} */ id) =>
    /** @type {HTMLInputElement} */ (document.querySelector(`[data-testid=${id}]`));
  const wait = (/** @type {number} */ time) => new Promise((done) => setTimeout(done, time));
  const frame = () => new Promise(requestFrame);

  /** The main thread's time for an action and for the frame that shows it, without the wait between the two. */
  const cost = async (/** @type {() => void} */ act) => {
    await frame();
    await wait(2);
    const frameStart = frame().then(() => performance.now());
    const started = performance.now();
    act();
    for (let turn = 0; turn < 5; turn++) await Promise.resolve();
    const acting = performance.now() - started;
    const drawingStarted = await frameStart;
    await new Promise((done) => {
      const channel = new MessageChannel();
      channel.port1.onmessage = done;
      channel.port2.postMessage(0);
    });
    return acting + performance.now() - drawingStarted;
  };

  const paint = () => {
    const box = find("board").getBoundingClientRect();
    const spot = () => (Math.random() - 0.5) * 0.7 * box.height;
    const at = { clientX: box.x + box.width / 2 + spot(), clientY: box.y + box.height / 2 + spot() };
    // Another block each time, so that nearly every click changes the board.
    window.dispatchEvent(new KeyboardEvent("keydown", { code: `Digit${1 + Math.floor(Math.random() * 5)}` }));
    for (const type of ["pointerdown", "pointerup"]) find("board").dispatchEvent(new PointerEvent(type, at));
  };

  const repeat = async (/** @type {number} */ count, /** @type {() => void} */ act, pause = 0) => {
    const costs = [];
    while (costs.length < count) {
      costs.push(await cost(act));
      await wait(pause);
    }
    return costs;
  };

  window.probe = {
    longTasks,
    edits: (/** @type {number} */ count, pause = 0) => repeat(count, paint, pause),
    seeks: (/** @type {number} */ count) =>
      repeat(count, () => {
        find("timeline").valueAsNumber = Math.floor(Math.random() * Number(find("timeline").max));
        find("timeline").dispatchEvent(new Event("input"));
      }),
    /** Resolves once there has been no long task for so long. */
    async calm(/** @type {number} */ time) {
      for (let seen = -1; seen < longTasks.length; await wait(time)) seen = longTasks.length;
    },
    async frameRate(/** @type {number} */ time) {
      let frames = 0;
      const started = await frame();
      while ((await frame()) - started < time) frames++;
      return ((frames + 1) * 1000) / (performance.now() - started);
    },
    async idleFrames(/** @type {number} */ time) {
      await wait(1000);
      const before = requested;
      await wait(time);
      return requested - before;
    },
    async memoryAfter(/** @type {number} */ edits) {
      for (let edit = 0; edit < edits; edit++) {
        paint();
        await (edit % 20 === 0 ? frame() : undefined);
      }
      await wait(1000);
      Reflect.get(window, "gc")?.();
      return Reflect.get(performance, "memory").usedJSHeapSize / 2 ** 20;
    },
  };
};
