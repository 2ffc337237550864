import { sha256 } from "../rules/sha256.js";
import { gettext } from "../ui/i18n.js";

/**
 * Checks in the browser that a seed has the hash that was published before the game.
 * @param {string} seed
 * @param {string | null} commitment
 * @returns {{ text: string, mismatch?: boolean }}
 */
export function checkSeed(seed, commitment) {
  // Translators: "It" is the seed. Its commitment is a hash that is published before the game.
  if (!commitment) return { text: gettext("It was never secret, so it has no commitment.") };
  return sha256(`commit:${seed}`) === commitment
    ? { text: gettext("Your browser has checked that it matches its commitment.") }
    : { text: gettext("It does not match its commitment!"), mismatch: true };
}
