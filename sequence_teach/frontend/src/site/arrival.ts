// How this page was reached. It runs first, since other modules ask as they load.

import { longLink } from "./class-link";

const long = longLink(new URL(location.href));
if (long) history.replaceState(null, "", long);
document.documentElement.dataset.asked = location.href;
