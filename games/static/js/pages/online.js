import { followActivity } from "../people/activity.js";
import { onlineScreen } from "../people/online.js";
import { paint } from "../ui/screen.js";

followActivity(({ online }) => paint(onlineScreen(online)));
