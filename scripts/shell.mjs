// What the scripts share: the project's folders, and running other programs.

import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { existsSync } from "node:fs";
import { homedir } from "node:os";
import { delimiter, join } from "node:path";
import { fileURLToPath } from "node:url";

export const root = fileURLToPath(new URL("..", import.meta.url));

/** Tools are installed here, so that a fresh clone doesn't pay for them again. */
export const cache = join(process.env.XDG_CACHE_HOME ?? join(homedir(), ".cache"), "gridproof");

const isWindows = process.platform === "win32";

/**
 * Ends the script with one line of advice.
 * @param {string} advice
 * @returns {never}
 */
export function fail(advice) {
  console.error(advice);
  process.exit(1);
}

/** @param {string} folder */
export function putFirstOnPath(folder) {
  process.env.PATH = folder + delimiter + process.env.PATH;
}

/**
 * The full path of a program on `PATH`.
 * @param {string} name
 */
export function which(name) {
  const files = isWindows ? [`${name}.exe`, `${name}.cmd`] : [name];
  const folders = (process.env.PATH ?? "").split(delimiter);
  return folders.flatMap((folder) => files.map((file) => join(folder, file))).find(existsSync);
}

/**
 * The arguments with which `spawn` or `spawnSync` starts a command in the project's root.
 * @template {object} Options
 * @param {string[]} command
 * @param {Options} options
 * @returns {[string, string[], Options]}
 */
function invocation([program = "", ...args], options) {
  const path = which(program);
  // Only a shell can start the .cmd files that npm makes on Windows.
  return path?.endsWith(".cmd")
    ? [commandLine([path, ...args]), [], { cwd: root, shell: true, ...options }]
    : [program, args, { cwd: root, ...options }];
}

/**
 * A command as one line for Windows' shell. No word may hold a quote, as no path there can.
 * @param {string[]} command
 */
export function commandLine(command) {
  // A backslash before the closing quote would escape it.
  return command.map((word) => `"${word.replace(/\\+$/, "$&$&")}"`).join(" ");
}

/**
 * Runs a command in view, and tells whether it worked.
 * @param {string[]} command
 * @param {Record<string, string>} [env]
 */
export function attempt(command, env) {
  console.log(`$ ${command.join(" ")}`);
  /** @type {import("node:child_process").SpawnSyncOptions} */
  const options = { stdio: "inherit", env: { ...process.env, ...env } };
  return spawnSync(...invocation(command, options)).status === 0;
}

/**
 * Runs a command in view, and ends the script if it fails.
 * @param {string[]} command
 * @param {Record<string, string>} [env]
 */
export function run(command, env) {
  if (!attempt(command, env)) fail(`Failed: ${command.join(" ")}`);
}

/**
 * Runs lists of commands at the same time, each list in its order. A command's output is shown when it
 * ends, so that outputs don't mix. After a failure no more commands start, and the script ends.
 * @param {string[][][]} lists
 */
export async function runSideBySide(...lists) {
  /** @type {string[]} */
  const failures = [];
  const runList = async (/** @type {string[][]} */ commands) => {
    for (const command of commands) {
      if (failures.length > 0) return;
      const child = spawn(...invocation(command, {}));
      child.stdin.end();
      /** @type {Buffer[]} */
      const printed = [];
      for (const stream of [child.stdout, child.stderr])
        stream.on("data", (it) => printed.push(it));
      const [status] = await once(child, "close");
      const report = `$ ${command.join(" ")}\n${Buffer.concat(printed)}`;
      await new Promise((written) => process.stdout.write(report, written));
      if (status !== 0) failures.push(`Failed: ${command.join(" ")}`);
    }
  };
  await Promise.all(lists.map(runList));
  if (failures.length > 0) fail(failures.join("\n"));
}

/**
 * What a command prints, or nothing if it fails.
 * @param {string[]} command
 */
export function output(command) {
  const result = spawnSync(...invocation(command, { maxBuffer: Infinity }));
  return result.status === 0 ? result.stdout.toString().trim() : "";
}
