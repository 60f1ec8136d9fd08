// The addresses of the course's pages, and of the screens on them.

export const START = "00-start-here";

/** The notebook that a path shows. The site's pages end in .html, which some hosts leave out. */
export function notebookAt(path: string): string {
  const name = path.replace(/^.*\//, "").replace(/\.(ipynb|html)$/, "");
  return name === "" || name === "index" ? START : name;
}

export const folderOf = ({ origin, pathname }: URL | Location) => origin + pathname.replace(/[^/]*$/, "");

/** Opens a page of the course. The static site does that without loading again. */
export function goToPage(address: string): void {
  if (dispatchEvent(new CustomEvent("course-leave", { detail: address, cancelable: true }))) location.assign(address);
}

/** A screen's address is its English heading, which a translated one has in an anchor. It has hyphens for spaces, as JupyterLab's do. */
export function addressOf(heading: Element | null | undefined): string {
  const anchor = heading?.querySelector("a[name], a[data-jupyter-name]");
  const words = anchor?.getAttribute("name") ?? anchor?.getAttribute("data-jupyter-name") ?? heading?.textContent ?? "";
  return `#${encodeURI(words.replace("¶", "").trim().replaceAll(/\s+/g, "-"))}`;
}

export const isSameAddress = (one: string, other: string) => lettersOf(one) === lettersOf(other);

// Browsers, GitHub and people differ over capitals and punctuation.
const lettersOf = (address: string) => encodeURI(address).toLowerCase().replaceAll(/%25(?=[\da-f]{2})/g, "%").replaceAll(/%[0-7][\da-f]|[^\w%]/g, "");
