/** The Python code's answers, and views written as text. */

import { execFileSync } from "node:child_process";
import { existsSync } from "node:fs";
import { fileURLToPath } from "node:url";

const ROOT = fileURLToPath(new URL("../..", import.meta.url));
const VENV_PYTHON = `${ROOT}.venv/bin/python`;

function askPython(...command) {
  const python = process.env.PYTHON ?? (existsSync(VENV_PYTHON) ? VENV_PYTHON : "python3");
  const env = { ...process.env, PYTHONPATH: ROOT, DJANGO_SETTINGS_MODULE: "tests.settings" };
  const options = { cwd: ROOT, env, maxBuffer: 2 ** 28 };
  return JSON.parse(execFileSync(python, command, options));
}

export const askEngine = (...flags) => askPython("tests/js/engine_answers.py", ...flags);

export const askServer = () => askPython("tests/js/server_answers.py");

const faces = (text) => text.split(" ").filter(Boolean);

/** A view from piles such as "## KS QD", where each "#" is a face-down card. */
export function viewOf(piles, { home = "", stock = 0, waste = "", buried = 0 } = {}) {
  return {
    tableau: piles.map((pile) => ({
      down: pile.split("#").length - 1,
      up: faces(pile.replaceAll("#", "")),
    })),
    foundations: Array.from({ length: 8 }, (_, at) => faces(home)[at] ?? null),
    stock,
    waste: { count: faces(waste).length + buried, top: faces(waste) },
  };
}
