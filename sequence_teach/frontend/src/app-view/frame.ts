// The app view's frame: the way round the course, and a notebook shown one screen at a time.
// The notebook itself is an ordinary one, so JupyterLab and GitHub show all of it.

import { _, language, speak, tagOf } from "../language";
import { cellsIn } from "./cells";
import { makeNav } from "./nav";
import { cutIntoScreens } from "./screens";
import { Stage } from "./stage";

if (document.documentElement.dataset.trouble !== "too-old") {
  speak(JSON.parse(document.getElementById("course-words")?.textContent ?? ""));
  document.documentElement.lang = tagOf(language());
  document.documentElement.classList.add("course");
  addEventListener("course-cell-run", () => document.getElementById("loading_text")?.replaceChildren(_("Setting out the board…")));
  document.body.prepend(...makeNav());
  // The page says this once it has all of its cells, and before it puts boards in them.
  addEventListener("course-cells", (event) => {
    const column = document.querySelector("#rendered_cells > div") as HTMLElement;
    for (const mistake of column.querySelectorAll(".course-mistake")) mistake.prepend(_("This part of the page didn’t open."), " ");
    new Stage(column, cutIntoScreens(cellsIn(column), (event as CustomEvent<{ inSteps: boolean }>).detail.inSteps)).open();
  });
}
