import { raceAGhost } from "../lobby/bot-races.js";
import { signIn } from "../net/api.js";
import { onSubmit } from "../ui/actions.js";
import { find, pageData } from "../ui/dom.js";

/** @type {{ run: string }} */
const { run } = pageData();

onSubmit(find("#take-up form", HTMLFormElement), async (chosen) => {
  await signIn(String(chosen.get("name") ?? ""));
  await raceAGhost(run);
});
