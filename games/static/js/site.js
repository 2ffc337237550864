// Every page loads this module.

import { wireNotices } from "./people/strip.js";
import { onAction } from "./ui/actions.js";
import { copy } from "./ui/clipboard.js";
import { wireDialogs } from "./ui/dialogs.js";
import { wireLanguage } from "./ui/language.js";
import { wireLength } from "./ui/length.js";
import { defineLocalTime } from "./ui/local-time.js";
import { wireSettings } from "./ui/settings.js";

defineLocalTime();
wireDialogs();
wireSettings();
wireLength();
wireLanguage();
const strip = document.getElementById("activity");
if (strip) wireNotices(strip);
onAction("copy", ({ dataset }) => copy(dataset.text ?? location.href, dataset.done));

// A double click must not send a form twice, as that could make two tokens.
let sentAt = Number.NEGATIVE_INFINITY;
document.addEventListener("submit", (event) => {
  if (!(event.target instanceof HTMLFormElement) || event.target.method !== "post") return;
  if (event.timeStamp - sentAt < 1000) event.preventDefault();
  else sentAt = event.timeStamp;
});
