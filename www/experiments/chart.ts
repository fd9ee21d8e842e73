// Draws an experiment: dots around their mean for rooks, and bars of shares for maps.

import {
  barY,
  dot,
  line,
  type Markish,
  type PlotOptions,
  plot,
  stackY,
  text,
} from "@observablehq/plot";
import { language, say } from "../site/page-language.js";
import { expectedEmptyRows, isOfMaps, QUESTIONS } from "./plan.js";
import type { Run } from "./run.js";
import { type Outcome, UNPROVEN } from "./tally.js";

/** The page's colors. A saved chart has no page around it, and takes the light ones. */
const [PAPER, INK, DOTS, EXPECTED] = [
  "var(--paper, #fff)",
  "var(--ink, #1d2430)",
  "var(--accent, #1d5bbf)",
  "var(--alert, #c41230)",
];
/** The bars are pale in either scheme, so their labels are always dark. */
const [ON_FILL, GRAY] = ["#1d2430", "#d5d7db"];
const FILLS = [
  "#9fd3b9",
  "#e67e38",
  "#d0b4f5",
  "#fcf2a0",
  "#5fb08a",
  "#e59ad6",
  "#f4c247",
  "#c9a48c",
];
/** A smaller share of a bar has no room for its label. */
const LEAST_LABELED = 0.05;
/** How many pixels a click may miss by. */
const REACH = 24;
const LINE_HEIGHT = 1.3;
/** A generous width of a character, in em. */
const CHARACTER_WIDTH = 0.55;

type Shown = Outcome & { share: number; title: string; label: string };

export function drawChart(run: Run, width: number, open: (outcome: Outcome) => void): Element {
  const { question, side, wraps, seed } = run.plan;
  const { title, axis } = QUESTIONS[question];
  const shown = run.tallies.flatMap(({ outcomes, boards: all }) =>
    outcomes.map((it): Shown => {
      const label = it.answer === UNPROVEN ? "?" : language.number(BigInt(it.answer));
      const title = say("experiment-point", {
        things: isOfMaps(question) ? say("experiment-countries") : say("experiment-rooks"),
        answers: say(axis),
        count: it.count,
        answer: label,
        boards: it.boards,
        all,
      });
      return { ...it, share: it.boards / all, title, label };
    }),
  );
  const { marks = [], ...scales } = isOfMaps(question)
    ? bars(run, shown, width)
    : dots(run, shown, width);
  const facts = [
    `${side}×${side}`,
    ...(wraps ? [say("wrap-switch")] : []),
    `${say("random-seed")} ${seed}`,
  ];
  const fontSize = width > 700 ? 14 : 12;
  const heading = [
    ...inLines(say(title).split(" "), " ", width / fontSize),
    ...inLines([...facts, progressOf(run)], " · ", width / fontSize),
  ];
  const headroom = heading.length * fontSize * LINE_HEIGHT;
  const [marginTop, marginLeft] = [
    headroom + (isOfMaps(question) ? 72 : 44),
    side > 9999 ? 76 : 52,
  ];
  const chart = plot({
    ...scales,
    y: { ...scales.y, label: null, grid: true },
    width,
    height: Math.max(Math.min(width * 0.5, innerHeight * 0.55), 290) + headroom,
    marginTop,
    marginBottom: 44,
    marginLeft,
    style: {
      background: PAPER,
      color: INK,
      fontSize: `${fontSize}px`,
      direction: "ltr",
    },
    ariaLabel: say(title),
    marks: [
      ...marks,
      text([heading.map(isolated).join("\n")], {
        frameAnchor: "top-left",
        dx: 2 - marginLeft,
        dy: 2 - marginTop,
        lineHeight: LINE_HEIGHT,
      }),
      text([say(axis)], {
        frameAnchor: "top-left",
        dx: 2 - marginLeft,
        dy: headroom + 12 - marginTop,
      }),
    ],
  });
  // Plot labels each group of marks, which a screen reader can't use; the table is for that.
  for (const group of chart.querySelectorAll("g")) group.removeAttribute("aria-label");
  chart.role = "img";
  // A press would pin Plot's tip, and the next one would only release it.
  chart.addEventListener("pointerdown", (event) => event.stopImmediatePropagation(), true);
  chart.addEventListener("click", (event) => {
    const parts = [...chart.querySelectorAll(isOfMaps(question) ? "rect" : "circle")];
    const chosen = shown[nearest(parts, event as MouseEvent)];
    if (chosen) open(chosen);
  });
  return chart;
}

/** Lets a line keep its own direction in the chart, which runs left to right. */
const isolated = (line: string): string => `\u2068${line}\u2069`;

/** Joins `parts` into lines of about `ems` or less, since an SVG wraps no text by itself. */
function inLines(parts: string[], separator: string, ems: number): string[] {
  const lines: string[] = [];
  for (const part of parts) {
    const longer = lines.at(-1)?.concat(separator, part);
    if (longer && longer.length * CHARACTER_WIDTH <= ems) lines.splice(-1, 1, longer);
    else lines.push(part);
  }
  return lines;
}

/** The index of the part nearest to a click, or -1 if none is near. Plot's own choice lags behind a tap. */
function nearest(parts: Element[], { clientX, clientY }: MouseEvent): number {
  const gaps = parts.map((part) => {
    const { left, right, top, bottom } = part.getBoundingClientRect();
    // Dots overlap, so their centers count.
    if (part.localName === "circle")
      return Math.hypot((left + right) / 2 - clientX, (top + bottom) / 2 - clientY);
    const across = Math.max(left - clientX, clientX - right, 0);
    return Math.hypot(across, Math.max(top - clientY, clientY - bottom, 0));
  });
  return gaps.indexOf(gaps.reduce((least, gap) => Math.min(least, gap), REACH));
}

export function progressOf({ solved, plan, tallies }: Run): string {
  return say("experiment-progress", { done: solved, all: plan.boards * tallies.length });
}

const grouped = (value: number): string => value.toLocaleString(language.locale);

function dots({ plan, tallies }: Run, shown: Shown[], width: number): PlotOptions {
  const radius = Math.min(width / tallies.length / 2, 9);
  const marks: Markish[] = [
    dot(shown, {
      x: "count",
      y: "answer",
      r: "share",
      // The dots stay in the order of `shown`.
      sort: null,
      fill: DOTS,
      fillOpacity: 0.55,
      title: "title",
      tip: { lineWidth: 12, fill: PAPER },
    }),
    line(tallies, { x: "count", y: "mean", stroke: INK }),
  ];
  if (plan.question === "extra") {
    const y = ({ count }: { count: number }): number => expectedEmptyRows(plan.side, count);
    marks.push(
      line(tallies, { x: "count", y, stroke: EXPECTED, strokeWidth: 2, strokeDasharray: "6 4" }),
    );
  }
  const domain = [0, tallies.at(-1)?.count ?? 1];
  return {
    marks,
    x: { domain, label: say("experiment-rooks"), labelArrow: false, tickFormat: grouped },
    y: { zero: plan.question === "groups", nice: true, tickFormat: grouped },
    r: { domain: [0, 1], range: [1, radius] },
  };
}

function bars({ tallies }: Run, shown: Shown[], width: number): PlotOptions {
  const fill = ({ answer }: Shown): string => FILLS[answer % FILLS.length] ?? GRAY;
  const key = [...new Map(shown.map((it) => [it.label, it])).values()].sort((a, b) =>
    a.label.localeCompare(b.label),
  );
  const isRoomy = width / tallies.length > 11;
  const domain = tallies.map(({ count }) => count);
  const every = Math.ceil((domain.length * 40) / width);
  // In a narrow chart, only the bars above a tick are labeled.
  const ticks = domain.filter((_, at) => (at + 1) % every === 0);
  const label = (it: Shown): string =>
    it.share >= LEAST_LABELED && (isRoomy || ticks.includes(it.count)) ? it.label : "";
  return {
    marks: [
      barY(shown, { x: "count", y: "share", fill, title: "title" }),
      text(
        shown,
        stackY({ x: "count", y: "share", text: label, fill: ON_FILL, pointerEvents: "none" }),
      ),
      ...key.flatMap((it, at) => {
        const place = { frameAnchor: "top-left", dx: 12 + 28 * at, dy: -18 } as const;
        return [
          dot([it], { ...place, r: 11, fill }),
          text([it], {
            ...place,
            text: "label",
            fill: ON_FILL,
            textAnchor: "middle",
            lineAnchor: "middle",
          }),
        ];
      }),
    ],
    x: { type: "band", domain, ticks, label: say("experiment-countries"), labelAnchor: "right" },
    y: { domain: [0, 1], tickFormat: "%" },
    color: { type: "identity" },
  };
}
