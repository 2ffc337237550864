import { gettext } from "./i18n.js";
import { ifAny, paint } from "./screen.js";

/** A code lasts for an hour from when it was last asked for. */
const RENEW_MS = 600_000;
let renewing = 0;

/** Shows a code in place of any other, and keeps it alive. @param {() => Promise<{ code: string }>} ask */
export async function showShortCode(ask) {
  clearTimeout(renewing);
  renewing = setTimeout(() => showShortCode(ask), RENEW_MS);
  // The link works without it, so a failure is not reported.
  const { code } = await ask().catch(() => ({ code: "" }));
  const address = `${location.host}/go`;
  paint({
    "short-code": ifAny(code.replace(/.../, "$& ").trim()),
    "short-code-note": ifAny(code && gettext("Or go to %(address)s and type:", { address })),
  });
}
