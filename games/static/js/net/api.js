/** @import { Player } from "./types.js" */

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

/**
 * Calls the JSON API with the login cookie. A failure is a `Refusal` that can be shown as it is.
 * @param {"GET" | "POST" | "PUT" | "DELETE"} method
 * @param {string} path
 * @param {object} [body] A `Blob` is sent as it is.
 */
export async function api(method, path, body) {
  const csrf = document.cookie.match(/(?:^|; )csrftoken=([^;]+)/)?.[1] ?? "";
  const response = await fetch(`/api/v1${path}`, {
    method,
    headers: { "Content-Type": "application/json", "X-CSRFToken": csrf },
    body: body instanceof Blob ? body : body && JSON.stringify(body),
    signal: AbortSignal.timeout(TIMEOUT_MS),
  }).catch(() => {
    throw new Refusal("offline", OFFLINE);
  });
  const answer = await response.json().catch(() => null);
  if (response.ok && answer) return answer;
  const { code = "failed", message = FAILED } = answer ?? {};
  throw new Refusal(code, IN_A_PLAYERS_WORDS[code] ?? message);
}

/**
 * Returns the visitor's player, creating a guest if they have none.
 * @param {string} [name] Renames a guest.
 * @returns {Promise<Player>}
 */
export function signIn(name) {
  const open = () => api("POST", "/session", { name: name?.trim() || null });
  // Two tabs that open at once would otherwise make two guests, and one would lose its cookie.
  return navigator.locks ? navigator.locks.request("harp.session", open) : open();
}
