// The cells of the page that Voilà has rendered.

import type { Cell } from "./screens";

const TAG = "celltag_";

export const cellsIn = (column: HTMLElement): Cell[] => [...column.querySelectorAll<HTMLElement>(":scope > [cell-index]")].map(readCell);

function readCell(cell: HTMLElement): Cell {
  const classes = [...(cell.querySelector(`[class*=${TAG}]`)?.classList ?? [])];
  const tags = classes.filter((name) => name.startsWith(TAG)).map((name) => name.slice(TAG.length));
  const rendered = cell.querySelector(".jp-MarkdownCell .jp-RenderedMarkdown");
  if (!rendered) return { tags, isWords: false, parts: [cell] };
  // The words go without Jupyter's wrappers and styles.
  for (const anchor of rendered.querySelectorAll(".anchor-link")) anchor.remove();
  for (const heading of rendered.querySelectorAll("h1, h2")) heading.removeAttribute("id"); // or the browser would scroll to it
  cell.remove();
  return { tags, isWords: true, parts: [...rendered.children] };
}
