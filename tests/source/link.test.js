// Links survive what mail and chat programs do to them, and bad ones are refused with a reason.

import assert from "node:assert/strict";
import { test } from "node:test";
import { deflateSync } from "node:zlib";
import { sample, site } from "./site.js";

const { hashInText, linkIn, packLink, parseAddress, unpackActivity, unpackLink } = site;
const CHAIN = "R.R.\n....\n..RR\n.R..\n";
const MB = 2 ** 20;

/** These two make a link's fragment without the product's own packer. */
const packed = (bytes) => `#friendly/1/${deflateSync(bytes).toString("base64url")}`;
const linkTo = (board) => packed(JSON.stringify({ board }));
const boardIn = async (hash) => (await unpackLink(parseAddress(hash).link)).board;

test("a link opens after a program has encoded its slashes", async () => {
  for (const slash of ["%2F", "%2f", "%252F"])
    assert.equal(await boardIn(linkTo(CHAIN).replaceAll("/", slash)), CHAIN);
  const pasted = encodeURIComponent(`https://example.org/${linkTo(CHAIN)}`);
  assert.equal(await boardIn(hashInText(pasted)), CHAIN);
  const activity = await unpackActivity(linkIn(sample("link-1.url").replaceAll("/", "%2F")));
  assert.equal(activity.name, "Coloring maps");
});

test("a link opens after a program has cut its end or added to it, and new ones end safely", async () => {
  const boards = Array.from(
    { length: 4000 },
    (_, at) => `# size: 99x99\n${1 + (at % 99)} ${1 + Math.floor(at / 99)}\n`,
  );
  const board = boards.find((it) => linkTo(it).endsWith("_"));
  const hash = linkTo(board);
  for (const mangled of [hash.slice(0, -1), `${hash}.`, `${hash}).`, `${hash}%22`])
    assert.equal(await boardIn(mangled), board, mangled);
  assert.deepEqual(parseAddress("#friendly/example/chain."), {
    puzzle: "friendly",
    example: "chain",
  });

  const withState = (it) => packed(`{"board":${JSON.stringify(it)},"state":{}}`);
  const risky = boards
    .map((_, at) => `# ${(at ** 3).toString(36)}\nR\n`)
    .find((it) => /[_-]$/.test(withState(it)));
  const made = await packLink("friendly", { board: risky, state: "{}" });
  assert.match(made, /[a-z\d]$/i);
  assert.equal(await boardIn(made), risky);
});

test("a link that can't be opened is refused with the reason", async () => {
  for (const [hash, message] of [
    [linkTo(CHAIN).slice(0, -6), "link-damaged"],
    [linkTo(CHAIN).replace("/1/", "/3/"), "link-too-new"],
    [linkTo(CHAIN).replace("friendly", "fiendly"), "link-damaged"],
    [packed("null"), "link-damaged"],
    [linkTo("RR\n# ".padEnd(8 * MB + 1, "x")), "link-too-large"],
    [packed(Buffer.alloc(200 * MB, " ")), "link-too-large"],
  ])
    await assert.rejects(boardIn(hash), { name: "Refusal", message });
});
