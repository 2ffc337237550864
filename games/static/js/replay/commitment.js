import { gettext } from "../ui/i18n.js";

/**
 * Checks in the browser that a seed has the hash that was published before the game.
 * @param {string} seed
 * @param {string | null} commitment
 * @returns {Promise<{ text: string, mismatch?: boolean }>}
 */
export async function checkSeed(seed, commitment) {
  // Translators: "It" is the seed. Its commitment is a hash that is published before the game.
  if (!commitment) return { text: gettext("It was never secret, so it has no commitment.") };
  const input = `commit:${seed}`;
  if (!crypto.subtle) {
    const text = gettext(
      "Browsers can check it only over https. The SHA-256 of %(input)s should be %(commitment)s.",
      { input, commitment },
    );
    return { text };
  }
  const digest = await crypto.subtle.digest("SHA-256", new TextEncoder().encode(input));
  const hex = [...new Uint8Array(digest)].map((byte) => byte.toString(16).padStart(2, "0"));
  return hex.join("") === commitment
    ? { text: gettext("Your browser has checked that it matches its commitment.") }
    : { text: gettext("It does not match its commitment!"), mismatch: true };
}
