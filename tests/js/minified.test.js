// The server's minifier does not parse. It changes the spaces in a template literal that is inside
// another, and in a regular expression that follows `=>`. A real parser finds any such change.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import { test } from "node:test";
import { parse } from "acorn";

const MODULES = new URL("../../games/static/js/", import.meta.url);
const MINIFY =
  "import json, sys, rjsmin; print(json.dumps([*map(rjsmin.jsmin, json.load(sys.stdin.buffer))]))";

function meaning(source) {
  const tree = parse(source, { ecmaVersion: "latest", sourceType: "module" });
  return JSON.stringify(tree, (key, value) => {
    if (key === "start" || key === "end") return undefined;
    return typeof value === "bigint" ? String(value) : value;
  });
}

/** For each source, whether it means something else once it is minified. */
function spoiled(sources) {
  const python = process.env.PYTHON ?? ".venv/bin/python";
  const minified = JSON.parse(
    execFileSync(python, ["-c", MINIFY], { input: JSON.stringify(sources), maxBuffer: 2 ** 28 }),
  );
  return sources.map((source, index) => meaning(source) !== meaning(minified[index]));
}

test("every module means the same once it is minified", () => {
  const names = readdirSync(MODULES, { recursive: true }).filter((name) => name.endsWith(".js"));
  const results = spoiled(names.map((name) => readFileSync(new URL(name, MODULES), "utf8")));
  assert.ok(names.length > 0);
  assert.deepEqual(
    names.filter((_, index) => results[index]),
    [],
  );
});

test("a change of meaning is noticed", () => {
  assert.deepEqual(spoiled(["f(() => /a  b/);", "f(/a  b/);"]), [true, false]);
});
