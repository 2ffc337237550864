// Every page loads this module.

import { onAction } from "./ui/actions.js";
import { copy } from "./ui/clipboard.js";
import { wireDialogs } from "./ui/dialogs.js";
import { wireSettings } from "./ui/settings.js";

wireDialogs();
wireSettings();
onAction("copy", ({ dataset }) => copy(dataset.text ?? location.href, dataset.done));
