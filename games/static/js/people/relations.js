// The buttons that follow and block. The server draws them again afterwards.

import { api } from "../net/api.js";
import { onAction } from "../ui/actions.js";
import { refreshLiveParts } from "../ui/refresh.js";

onAction("relate", async ({ dataset: { list, name = "" }, ariaPressed }) => {
  await api(ariaPressed === "true" ? "DELETE" : "PUT", `/me/${list}/${encodeURIComponent(name)}`);
  await refreshLiveParts();
});
