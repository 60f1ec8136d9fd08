// Runs on the page that the server sends when it could not start a notebook.

import { failed, offerChoices } from "./trouble.js";

offerChoices();
failed("stuck");
