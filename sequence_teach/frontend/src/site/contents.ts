// The version of the site that this page belongs to.

import { folderOf } from "../address";
import type { Contents } from "../messages";

export const contents: Contents = JSON.parse(document.getElementById("site-contents")?.textContent ?? "{}");
export const siteAddress = folderOf(location);
