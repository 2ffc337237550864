/** @import { TournamentData } from "../tournament/model.js" */

import { serverNow, setClock } from "../net/clock.js";
import { LiveSocket } from "../net/socket.js";
import { TournamentModel } from "../tournament/model.js";
import { projectorScreen } from "../tournament/screens.js";
import { pageData } from "../ui/dom.js";
import { keepDrawing, paint } from "../ui/screen.js";

/** @type {TournamentData & { now: string }} */
const data = pageData();
const model = new TournamentModel(data);

setClock(data.now);
new LiveSocket(model.path, { onFrame: (frame) => model.receive(frame) });
keepDrawing(() => paint(projectorScreen(model, serverNow())));
