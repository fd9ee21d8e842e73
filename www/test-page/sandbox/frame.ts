// The script of the sandboxed frame. It starts the worker, which inherits the frame's lack of an origin
// and its policy, and passes messages between that and the page.

import type { News } from "./news.js";

function start({ data: script, ports: [page] }: MessageEvent<string>): void {
  if (!page) return;
  const worker = new Worker(URL.createObjectURL(new Blob([script], { type: "text/javascript" })));
  page.onmessage = ({ data }) => worker.postMessage(data);
  worker.onmessage = ({ data }) => page.postMessage(data);
  worker.onerror = (event) => {
    event.preventDefault();
    const error = String(event.message).replace(/^Uncaught /, "");
    page.postMessage({ error, lines: [event.lineno] } satisfies News);
  };
}

addEventListener("message", start, { once: true });
