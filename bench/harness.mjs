// What the benchmark suites share: builds, inputs, timed runs and the table.

import { execFileSync, spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import fs from "node:fs";
import path from "node:path";
import { cache, root } from "../scripts/shell.mjs";

const target = path.resolve(root, process.env.CARGO_TARGET_DIR ?? "target");

/** The path of a file among the benchmarks' inputs and outputs. */
export function scratch(name) {
  fs.mkdirSync(path.join(target, "bench"), { recursive: true });
  return path.join(target, "bench", name);
}

/** The path of a peer's source. */
export function peer(name) {
  return path.join(root, "bench", "peers", name);
}

function run(program, args, stdout = "inherit") {
  execFileSync(program, args, { cwd: root, stdio: ["ignore", stdout, "inherit"] });
}

let built = false;

function build() {
  if (built) return;
  const targets = ["--bin", "gridproof", "--example", "generate", "--features", "generators"];
  run("cargo", ["build", "--quiet", "--release", ...targets]);
  built = true;
}

/** The path of the release binary, which is brought up to date first. */
export function gridproof() {
  build();
  return path.join(target, "release", "gridproof");
}

/** The path of the release build of `examples/generate.rs`. */
export function generator() {
  build();
  return path.join(target, "release", "examples", "generate");
}

/** The path of what `examples/generate.rs` prints for `args`. It is kept for later runs. */
export function generated(...args) {
  const file = scratch(`${args.join("_").replaceAll("--", "")}.txt`);
  if (!fs.existsSync(file)) {
    // An interrupted run must not leave half a file under the real name.
    const partial = fs.openSync(`${file}.partial`, "w");
    run(generator(), args.map(String), partial);
    fs.closeSync(partial);
    fs.renameSync(`${file}.partial`, file);
  }
  return file;
}

/** Compiles a peer written in C, and returns the program's path. */
export function compiled(name) {
  const program = scratch(path.basename(name, ".c"));
  run(process.env.CC ?? "cc", ["-O2", "-o", program, peer(name)]);
  return program;
}

const SCIENCE = ["numpy", "scipy", "rustworkx", "geopandas", "mapclassify", "libpysal", "networkx"];

/** The path of a Python with the peers' libraries, which lives in the user's cache folder. */
export function python(libraries = SCIENCE) {
  const environment = path.join(cache, "python");
  const interpreter = path.join(environment, "bin", "python");
  if (spawnSync(interpreter, ["-c", `import ${libraries.join(",")}`]).status !== 0) {
    run("python3", ["-m", "venv", environment]);
    run(interpreter, ["-m", "pip", "install", "--quiet", ...libraries]);
  }
  return interpreter;
}

/**
 * @typedef {object} Measurement
 * @property {number} seconds Wall time of the whole process.
 * @property {number} [userSeconds] The process's own time on the CPU, which other work hardly disturbs.
 * @property {number} [megabytes] Peak resident memory.
 * @property {string} [output] Standard output, trimmed.
 * @property {boolean} [capped] Whether the run was stopped, so that `seconds` is a lower bound.
 */

/**
 * Runs `command` up to `repeats` times, and returns the fastest run. It stops repeating once
 * `budget` seconds are spent, and stops any run after `cap` seconds.
 *
 * @param {string[]} command
 * @returns {Promise<Measurement>}
 */
export async function measure(command, { repeats = 9, budget = 5, cap = 60, exits = [0] } = {}) {
  let best = await measureOnce(command, cap, exits);
  for (let runs = 1, spent = best.seconds; runs < repeats && spent < budget; runs++) {
    const next = await measureOnce(command, cap, exits);
    spent += next.seconds;
    if (next.seconds < best.seconds) best = next;
  }
  return best;
}

async function measureOnce(command, cap, exits) {
  const [output, errors] = ["out", "err"].map((stream) => scratch(`${process.pid}.${stream}`));
  const files = [output, errors].map((file) => fs.openSync(file, "w"));
  const darwin = process.platform === "darwin";
  const format = darwin ? ["-l"] : ["-f", "%U user %M maximum resident"];

  // A process group of its own lets the cap stop the command along with `time`.
  const options = { detached: true, stdio: ["ignore", ...files] };
  const child = spawn("/usr/bin/time", [...format, ...command], options);
  const start = performance.now();
  const timer = setTimeout(() => process.kill(-child.pid, "SIGKILL"), cap * 1000);
  const [status] = await once(child, "exit").finally(() => clearTimeout(timer));
  const seconds = (performance.now() - start) / 1000;

  for (const file of files) fs.closeSync(file);
  const [printed, said] = [output, errors].map((file) => fs.readFileSync(file, "utf8").trim());
  for (const file of [output, errors]) fs.rmSync(file);
  if (seconds >= cap) return { seconds: cap, capped: true };
  if (!exits.includes(status)) throw new Error(`${command.join(" ")} failed:\n${said}`);
  const peak = Number(said.match(/(\d+) +maximum resident/)[1]);
  const userSeconds = Number(said.match(/([\d.]+) user/)[1]);
  return { seconds, userSeconds, megabytes: (peak * (darwin ? 1 : 1024)) / 1e6, output: printed };
}

/** Throws unless all of `answers`, an object from a program's name to its answer, are equal. */
export function agree(work, answers) {
  if (new Set(Object.values(answers).map(String)).size !== 1) {
    throw new Error(`${work}: the answers differ: ${JSON.stringify(answers)}`);
  }
}

const WIDTHS = [44, 18, 46, 18, 24];

function line(cells) {
  console.log(`| ${cells.map((cell, index) => cell.padEnd(WIDTHS[index] ?? 0)).join(" | ")} |`);
}

/** Starts a Markdown table. */
export function heading(title) {
  console.log(`\n## ${title}\n`);
  line(["work", "gridproof", "against", "ratio", "target"]);
  line(WIDTHS.map((width) => "-".repeat(width)));
}

/** A measurement as "12.3 ms, 4 MB". */
export function cost({ seconds, megabytes, capped }) {
  const time = seconds < 1 ? `${(seconds * 1000).toPrecision(3)} ms` : `${seconds.toFixed(2)} s`;
  return `${capped ? "over " : ""}${time}${megabytes ? `, ${megabytes.toFixed(0)} MB` : ""}`;
}

/** Prints a row of free text; `met` says whether its `target`, if it has one, holds. */
export function row({ work, ours, against = "", ratio = "", target, met }) {
  line([work, ours, against, ratio, target ? `${target}: ${met ? "met" : "MISSED"}` : ""]);
}

/** Prints our measurement beside a peer's. `faster` is the least ratio that meets the target. */
export function compare({ work, ours, peer, theirs, faster }) {
  const ratio = theirs.seconds / ours.seconds;
  const factor = ratio < 1 ? `${(1 / ratio).toFixed(1)}× slower` : `${ratio.toFixed(1)}× faster`;
  row({
    work,
    ours: cost(ours),
    against: `${peer}: ${cost(theirs)}`,
    ratio: `${theirs.capped ? "over " : ""}${factor}`,
    target: faster && (faster === 1 ? "no slower" : `${faster}× faster`),
    met: ratio >= faster,
  });
}

/** Prints how time and memory grow from a `small` input to a `large` one of ten times its size. */
export function scaling({ work, small, large }) {
  const [time, memory] = [large.seconds / small.seconds, large.megabytes / small.megabytes];
  row({
    work,
    ours: cost(large),
    against: `a tenth of the input: ${cost(small)}`,
    ratio: `${time.toFixed(1)}×, ${memory.toFixed(1)}×`,
    target: "15×, 12×",
    met: time <= 15 && memory <= 12,
  });
}
