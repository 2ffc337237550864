/** @import { Player, Problem, Routes } from "./types.js" */

import { gettext } from "../ui/i18n.js";

/** `fetch` would wait for minutes on a dead connection. The server may need 45 s for a deal. */
const TIMEOUT_MS = 60_000;

export const OFFLINE = gettext("Harp cannot be reached. Check your connection and try again.");
const FAILED = gettext("Something went wrong. Reload the page and try again.");
const LOGGED_OUT = gettext("You are no longer logged in. Reload the page and try again.");
/** The API words these refusals for programmers. @type {Record<string, string>} */
const IN_A_PLAYERS_WORDS = {
  unauthenticated: LOGGED_OUT,
  bad_token: LOGGED_OUT,
  invalid: FAILED,
  malformed: FAILED,
  bad_request: FAILED,
  method_not_allowed: FAILED,
};

export class Refusal extends Error {
  /**
   * @param {string} code
   * @param {string} message
   */
  constructor(code, message) {
    super(message);
    this.code = code;
  }
}

/** @param {unknown} error */
export const isUnreachable = (error) => error instanceof Refusal && error.code === "offline";

/**
 * Calls the JSON API with the login cookie. A failure is a `Refusal` that can be shown as it is.
 * @template {keyof Routes} Route
 * @param {Route} route Such as "POST /races/{race_id}/bots".
 * @param {Routes[Route][0] | Blob} fields Those that the route names go into its path, and the
 *   rest are the body. A `Blob` is sent as it is.
 * @returns {Promise<Routes[Route][1]>}
 */
export async function api(route, fields) {
  const { method, path, body } = requestFor(route, fields);
  const csrf = document.cookie.match(/(?:^|; )csrftoken=([^;]+)/)?.[1] ?? "";
  const response = await fetch(`/api/v1${path}`, {
    method,
    headers: { "Content-Type": "application/json", "X-CSRFToken": csrf },
    body,
    signal: AbortSignal.timeout(TIMEOUT_MS),
  }).catch(() => {
    throw new Refusal("offline", OFFLINE);
  });
  // A proxy answers with these when the server behind it is away.
  if ([502, 504].includes(response.status)) throw new Refusal("offline", OFFLINE);
  const answer = await response.json().catch(() => null);
  if (response.ok && answer) return answer;
  /** @type {Partial<Problem>} */
  const { code = "failed", message = FAILED } = answer ?? {};
  throw new Refusal(code, IN_A_PLAYERS_WORDS[code] ?? message);
}

/**
 * @param {string} route
 * @param {object} [fields]
 */
export function requestFor(route, fields = {}) {
  const [method, pattern] = route.split(" ");
  if (fields instanceof Blob) return { method, path: pattern, body: fields };
  /** @type {Record<string, unknown>} */
  const rest = { ...fields };
  const path = pattern.replace(/{(\w+)}/g, (_, name) => {
    const value = encodeURIComponent(String(rest[name]));
    delete rest[name];
    return value;
  });
  return { method, path, body: Object.keys(rest).length ? JSON.stringify(rest) : undefined };
}

/**
 * Returns the visitor's player, creating a guest if they have none.
 * @param {string} [name] Renames a guest.
 * @returns {Promise<Player>}
 */
export function signIn(name) {
  const open = () => api("POST /session", { name: name?.trim() || null });
  // Two tabs that open at once would otherwise make two guests, and one would lose its cookie.
  return navigator.locks ? navigator.locks.request("harp.session", open) : open();
}
