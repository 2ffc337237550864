import { wireMyListing } from "../lobby/my-listing.js";

wireMyListing();
