// Every page loads this module.

import { wireOffline } from "./offline/device.js";
import { wireNotices } from "./people/wiring.js";
import { onAction } from "./ui/actions.js";
import { wireCategory } from "./ui/category.js";
import { copy, share } from "./ui/clipboard.js";
import { wireDialogs } from "./ui/dialogs.js";
import { wireLanguage } from "./ui/language.js";
import { defineLocalTime } from "./ui/local-time.js";
import { wireSettings } from "./ui/settings.js";
import { wireStrip } from "./ui/strip.js";

defineLocalTime();
wireDialogs();
wireSettings();
wireCategory();
wireLanguage();
wireStrip();
wireOffline();
const strip = document.getElementById("activity");
if (strip) wireNotices(strip);
onAction("copy", ({ dataset }) => copy(dataset.text ?? location.href, dataset.done));
onAction("share", ({ dataset }) => share(dataset.text ?? "", dataset.path));

// A double click must not send a form twice, as that could make two tokens.
let sentAt = Number.NEGATIVE_INFINITY;
document.addEventListener("submit", (event) => {
  if (!(event.target instanceof HTMLFormElement) || event.target.method !== "post") return;
  if (event.timeStamp - sentAt < 1000) event.preventDefault();
  else sentAt = event.timeStamp;
});
