// A see-through grid over the canvas, for the keyboard, screen readers and the hover effect.

import { make } from "../dom";
import { _, nameOfSpace } from "../language";

const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };
// ipycanvas would swallow these, or send each one to the kernel.
const KEPT_FROM_CANVAS = [
  "wheel", "keydown", "mousedown", "mouseup", "mousemove", "mouseout",
  "touchstart", "touchmove", "touchend", "touchcancel",
];

export function boardSurface({ spaces: names, margin, cell }, onClick) {
  const cells = names.map((space, index) =>
    make("div", { role: "gridcell", tabindex: index === 44 ? 0 : -1, "data-space": space }),
  );
  const rows = Array.from({ length: 10 }, (_row, row) => make("div", { role: "row" }, cells.slice(row * 10, row * 10 + 10)));
  const grid = make("div", { class: "sq-grid", role: "grid" }, rows);
  const holder = make("div", { class: "sq-canvas", "aria-hidden": true });
  const element = make("div", { class: "sq-board", style: `--margin:${margin};--cell:${cell}` }, holder, grid);

  const cellAt = ({ clientX, clientY }) => {
    const box = grid.getBoundingClientRect();
    const column = Math.floor(((clientX - box.left) / box.width) * 10);
    const row = Math.floor(((clientY - box.top) / box.height) * 10);
    return column >= 0 && column < 10 ? cells[row * 10 + column] : undefined;
  };
  const startAt = (target) => {
    for (const each of cells) each.tabIndex = each === target ? 0 : -1;
    return target;
  };

  let hovered;
  const hover = (target) => {
    if (target === hovered) return;
    hovered?.classList.remove("sq-hover");
    (hovered = target)?.classList.add("sq-hover");
  };
  element.onpointermove = (event) => hover(event.pointerType === "mouse" ? cellAt(event) : undefined);
  element.onpointerleave = () => hover(undefined);
  for (const type of KEPT_FROM_CANVAS) {
    holder.addEventListener(type, (event) => event.stopPropagation(), { capture: true, passive: true });
  }
  element.onclick = (event) => {
    const target = cells.includes(event.target) ? event.target : cellAt(event);
    if (!target) return;
    startAt(target);
    onClick(target.dataset.space);
  };
  grid.onkeydown = (event) => {
    const index = cells.indexOf(event.target);
    if (event.key in ARROWS) {
      const within = (n) => Math.min(9, Math.max(0, n));
      const [dx, dy] = ARROWS[event.key];
      startAt(cells[within((index % 10) + dx) + 10 * within(Math.floor(index / 10) + dy)]).focus();
    } else if (event.key === "Enter" || event.key === " ") {
      if (!event.repeat) onClick(names[index]);
    } else return;
    event.preventDefault();
    event.stopPropagation();
  };

  const describe = (contents, last) => {
    grid.setAttribute("aria-label", _("Board. Move with the arrow keys, and press Enter to choose a space."));
    names.forEach((space, index) => {
      const { chip, locked, mark, words } = contents[space] ?? {};
      const label = words ? `${nameOfSpace(space)}, ${words}` : nameOfSpace(space);
      const shown = cells[index];
      if (shown.getAttribute("aria-label") === label) return;
      shown.setAttribute("aria-label", label);
      Object.assign(shown.dataset, { chip: chip ?? "", mark: mark ?? "" });
      shown.toggleAttribute("data-locked", Boolean(locked));
      shown.toggleAttribute("data-last", space === last);
    });
  };
  const layer = (name) => element.appendChild(make("div", { class: `sq-layer ${name}`, "aria-hidden": true }));
  const boxOf = (space) => cells[names.indexOf(space)].getBoundingClientRect();
  return { element, holder, names, describe, layer, boxOf, cellAt, hover };
}
