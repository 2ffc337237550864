/**
 * Checks, in the browser, that a seed is the one that was committed to. Gives the verdict in words.
 * @param {string} seed
 * @param {string | null} commitment
 */
export async function checkSeed(seed, commitment) {
  if (!commitment) return "It was never secret, so it has no commitment.";
  if (!crypto.subtle)
    return `Browsers can check it only over https. The SHA-256 of commit:${seed} should be ${commitment}.`;
  const digest = await crypto.subtle.digest("SHA-256", new TextEncoder().encode(`commit:${seed}`));
  const hex = [...new Uint8Array(digest)].map((byte) => byte.toString(16).padStart(2, "0"));
  return hex.join("") === commitment
    ? "Your browser has checked that it matches its commitment."
    : "It does not match its commitment!";
}
