// The half of the browser benchmarks that runs inside the page.

(() => {
  const board = () => document.querySelector("grid-proof");
  const canvas = () => board().shadowRoot.querySelector("canvas");
  const answer = () => board().shadowRoot.querySelector("[role=status]").textContent;
  const nextFrame = () => new Promise((resolve) => requestAnimationFrame(resolve));
  /** A canvas puts off its drawing until someone needs the pixels. */
  const rasterize = () => canvas().getContext("2d").getImageData(0, 0, 1, 1);

  const solvers = {
    gridproof(bytes) {
      const { emptyColumns, emptyRows } = gridproof.solveRaging(bytes);
      return [emptyColumns, emptyRows];
    },
    sets(bytes) {
      const [columns, rows] = [new Set(), new Set()];
      for (const line of new TextDecoder().decode(bytes).split("\n")) {
        if (!line) continue;
        const [x, y] = line.split(" ");
        columns.add(Number(x));
        rows.add(Number(y));
      }
      return [1e6 - columns.size, 1e6 - rows.size];
    },
  };

  window.probe = {
    async timeSolver(name) {
      const bytes = new Uint8Array(await document.getElementById("bytes").files[0].arrayBuffer());
      const start = performance.now();
      const empty = solvers[name](bytes);
      return { seconds: (performance.now() - start) / 1000, empty };
    },

    watchPick() {
      const before = answer();
      const root = board().shadowRoot;
      this.picked = new Promise((resolve) => {
        let start = 0;
        root.addEventListener("change", () => (start = performance.now()), { capture: true });
        const texts = new MutationObserver(async () => {
          if (root.querySelector(".busy strong")) this.earlyAnswer ??= performance.now() - start;
          if (answer() === before || !/^\d/.test(answer())) return;
          texts.disconnect();
          await nextFrame();
          rasterize();
          resolve(performance.now() - start);
        });
        texts.observe(root, { subtree: true, childList: true, characterData: true });
      });
    },

    /** Times the next file from its pick until it is the board, or is refused. */
    watchReading() {
      this.read = new Promise((resolve) => {
        let start = 0;
        const end = () => resolve(performance.now() - start);
        board().shadowRoot.addEventListener("change", () => (start = performance.now()), true);
        for (const type of ["change", "error"]) board().addEventListener(type, end);
      });
    },

    /** Notes for each edit how long it took from its key to its `result` event. */
    watchEdits() {
      let pressed = 0;
      addEventListener("keydown", ({ timeStamp }) => (pressed = timeStamp), { capture: true });
      board().addEventListener("change", () => (this.isEdited = true));
      board().addEventListener("result", () => (this.latency = performance.now() - pressed));
    },

    /** Waits until the last keys are answered and painted, and gives their latency if they made an edit. */
    async settle() {
      await nextFrame();
      while (this.isEdited && !this.latency) await new Promise((done) => setTimeout(done, 100));
      await nextFrame();
      rasterize();
      // The write to storage follows in tasks of its own.
      await new Promise((resolve) => setTimeout(resolve, 20));
      const { latency } = this;
      Object.assign(this, { isEdited: false, latency: undefined });
      return latency;
    },

    press(title) {
      const buttons = [...board().shadowRoot.querySelectorAll("button")];
      buttons.find((it) => it.textContent === title).click();
    },

    watchLongTasks() {
      this.longTasks = [];
      const record = (entries) =>
        this.longTasks.push(...entries.getEntries().map((task) => task.duration));
      new PerformanceObserver(record).observe({ type: "longtask" });
    },
  };
})();
