// The app view's frame: the way round the course, and a notebook shown one screen at a time.
// The notebook itself is an ordinary one, so JupyterLab and GitHub show all of it.

import { cellsIn } from "./cells";
import { makeNav } from "./nav";
import { cutIntoScreens } from "./screens";
import { Stage } from "./stage";

if (document.documentElement.dataset.trouble !== "too-old") {
  document.documentElement.classList.add("course");
  document.body.prepend(...makeNav());
  // The page says this once it has all of its cells, and before it puts boards in them.
  addEventListener("course-cells", (event) => {
    const column = document.querySelector("#rendered_cells > div") as HTMLElement;
    new Stage(column, cutIntoScreens(cellsIn(column), (event as CustomEvent<{ inSteps: boolean }>).detail.inSteps)).open();
  });
}
