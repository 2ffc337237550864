// The buttons that follow and block. The server draws them again afterwards.

import { api } from "../net/api.js";
import { onAction } from "../ui/actions.js";
import { refreshLiveParts } from "../ui/refresh.js";

onAction("relate", async ({ dataset: { list, name = "" }, ariaPressed }) => {
  const method = ariaPressed === "true" ? "DELETE" : "PUT";
  await api(`${method} /me/${list === "blocks" ? "blocks" : "follows"}/{name}`, { name });
  await refreshLiveParts();
});
