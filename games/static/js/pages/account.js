import { wireMyListing } from "../lobby/my-listing.js";

wireMyListing();
// A reload then asks for the page, and does not send its form again.
history.replaceState(null, "");
