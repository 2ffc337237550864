// The form that takes a record, or a file of many and the choice of one.

/** @import { Replay } from "../net/types.js" */
/** @import { Rules } from "../rules/view.js" */

import { api } from "../net/api.js";
import { onSubmit } from "../ui/actions.js";
import { find, make } from "../ui/dom.js";
import { gettext, language, ngettext } from "../ui/i18n.js";
import { paint } from "../ui/screen.js";

/**
 * @param {Record<string, Rules>} games
 * @param {(replay: Replay) => Promise<void>} show
 */
export function wireUpload(games, show) {
  const chooser = find("#upload [type=file]", HTMLInputElement);
  const pasted = find("#upload textarea", HTMLTextAreaElement);
  const which = find("#upload select", HTMLSelectElement);
  /** A download of all one's records is too large to send, so only the chosen one is. @type {Promise<Record<string, unknown>[]>} */
  let records = Promise.resolve([]);

  /** @param {Promise<string> | string} text */
  const offer = async (text) => {
    records = Promise.resolve(text).then(recordsIn);
    const found = await records;
    which.replaceChildren(
      ...found.map((record, at) => make("option", {}, labelOf(games, record, at))),
    );
    paint({ "which-record": found.length > 1 });
  };
  chooser.addEventListener("change", () => {
    pasted.value = "";
    offer(chooser.files?.[0] ? textOf(chooser.files[0]) : "");
  });
  pasted.addEventListener("input", () => {
    chooser.value = "";
    offer(pasted.value);
  });

  onSubmit(find("#upload form", HTMLFormElement), async () => {
    const whole = pasted.value.trim() ? new Blob([pasted.value]) : chooser.files?.[0];
    if (!whole) throw new Error(gettext("Choose a file, or paste a record."));
    const found = await records;
    const body = found.length > 1 ? new Blob([JSON.stringify(found[which.selectedIndex])]) : whole;
    const replay = await api("POST /replays", body);
    paint({ upload: false });
    await show(replay);
    find("[data-action=toggle]").focus();
  });
}

/** Unlike `file.text`, a `FileReader` heeds a UTF-16 byte-order mark. @type {(file: Blob) => Promise<string>} */
const textOf = (file) =>
  new Promise((resolve) => {
    const reader = new FileReader();
    reader.onloadend = () => resolve(String(reader.result ?? ""));
    reader.readAsText(file);
  });

/**
 * The records of a list, or those that each begin a line. The server explains any other text.
 * @type {(text: string) => Record<string, unknown>[]}
 */
function recordsIn(text) {
  /** @param {string} part */
  const parsed = (part) => {
    try {
      const value = JSON.parse(part.trim());
      // The API gives a player's records as a list in the field `records`.
      return [value?.moves ? value : (value?.records ?? value)].flat();
    } catch {
      return [];
    }
  };
  const unfenced = text.replace(/^\s*(```|~~~).*$/gm, "");
  const whole = parsed(unfenced);
  const found = whole.length ? whole : unfenced.split(/^(?=\ufeff?\{)/m).flatMap(parsed);
  return found.filter((record) => record && typeof record === "object");
}

/** @type {(games: Record<string, Rules>, record: Record<string, unknown>, index: number) => string} */
function labelOf(games, { game, seed, moves, opening, started_at }, index) {
  const date = new Date(String(started_at));
  const count = Array.isArray(moves) ? moves.length - (Number(opening) || 0) : 0;
  const parts = [
    index + 1,
    games[String(game)]?.title,
    date.getTime()
      ? date.toLocaleString(language, { dateStyle: "medium", timeStyle: "short" })
      : seed,
    ngettext("%(count)s move", "%(count)s moves", count),
  ];
  return parts.filter(Boolean).join(" · ");
}
