// The course links to its notebooks, which on the site are pages.

import { folderOf, notebookAt } from "../address";
import { contents, siteAddress } from "./contents";

export const isOnSite = (url: URL) => folderOf(url) === siteAddress && contents.notebooks.includes(notebookAt(url.pathname));

export function pageFor(address: string): string {
  return isOnSite(new URL(address, location.href)) ? address.replace(/\.ipynb(?=$|[?#])/, ".html") : address;
}

export function routeLinks(root: ParentNode): void {
  for (const link of root.querySelectorAll("a[href*='.ipynb']")) link.setAttribute("href", pageFor(link.getAttribute("href") ?? ""));
}
