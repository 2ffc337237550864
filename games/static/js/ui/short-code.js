import { paint } from "./screen.js";

/** A code lasts for an hour from when it was last asked for. */
const RENEW_MS = 600_000;
let renewing = 0;

/** Shows a code in place of any other, and keeps it alive. @param {() => Promise<{ code: string }>} ask */
export async function showShortCode(ask) {
  clearTimeout(renewing);
  renewing = setTimeout(() => showShortCode(ask), RENEW_MS);
  // The link works without it, so a failure is not reported.
  const { code } = await ask().catch(() => ({ code: "" }));
  paint({
    "short-code": code.replace(/.../, "$& "),
    "code-box": Boolean(code),
  });
}
