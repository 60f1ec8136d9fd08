// The board in the browser.

import { keepingFocus, make } from "../dom";
import { connect, openLinksInLab } from "../live.js";
import { arrivedBy } from "../tab.js";
import { DOUBLE_TAP } from "../taps.js";
import { changeBetween } from "./change.js";
import { countdown } from "./clock.js";
import { cardDragging } from "./drag.js";
import { earlyLights } from "./lights.js";
import { boardMotion } from "./motion.js";
import { panelParts } from "./panel.js";
import { muteButton, soundOf, wakeSpeaker } from "./sound.js";

const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };
// ipycanvas would swallow these, or send each one to the kernel.
const KEPT_FROM_CANVAS = [
  "wheel", "keydown", "mousedown", "mouseup", "mousemove", "mouseout",
  "touchstart", "touchmove", "touchend", "touchcancel",
];

// For spaces and cards, which are too close together to cover: drop a quick second tap on the same one.
function onceEach(send) {
  let last, when;
  return (kind, value) => {
    const tap = `${kind} ${value}`, now = performance.now();
    if (tap === last && now - when < DOUBLE_TAP) return;
    if (kind !== "tick") [last, when] = [kind === "click" || kind === "pick" ? tap : undefined, now];
    send(kind, value);
  };
}

// A see-through grid over the canvas, for the keyboard, screen readers and the hover effect.
function boardSurface({ spaces, margin, cell }, send) {
  const names = Object.keys(spaces);
  const cells = names.map((space, index) =>
    make("div", { role: "gridcell", tabindex: index === 44 ? 0 : -1, "data-space": space }),
  );
  const rows = Array.from({ length: 10 }, (_, row) => make("div", { role: "row" }, cells.slice(row * 10, row * 10 + 10)));
  const overSpaces = `left:${margin * 100}%;top:${margin * 100}%;width:${cell * 1000}%;height:${cell * 1000}%`;
  const grid = make("div", {
    class: "sq-grid",
    role: "grid",
    "aria-label": "Board. Move with the arrow keys, and press Enter to choose a space.",
    style: overSpaces,
  }, rows);
  const holder = make("div", { class: "sq-canvas", "aria-hidden": true });
  const element = make("div", { class: "sq-board" }, holder, grid);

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
    send("click", target.dataset.space);
  };
  grid.onkeydown = (event) => {
    const index = cells.indexOf(event.target);
    if (event.key in ARROWS) {
      const within = (n) => Math.min(9, Math.max(0, n));
      const [dx, dy] = ARROWS[event.key];
      startAt(cells[within((index % 10) + dx) + 10 * within(Math.floor(index / 10) + dy)]).focus();
    } else if (event.key === "Enter" || event.key === " ") {
      if (!event.repeat) send("click", names[index]);
    } else return;
    event.preventDefault();
    event.stopPropagation();
  };

  const describe = (contents, last) => {
    names.forEach((space, index) => {
      const { chip, locked, mark, words } = contents[space] ?? {};
      const label = words ? `${spaces[space]}, ${words}` : spaces[space];
      const shown = cells[index];
      if (shown.getAttribute("aria-label") === label) return;
      shown.setAttribute("aria-label", label);
      Object.assign(shown.dataset, { chip: chip ?? "", mark: mark ?? "" });
      shown.toggleAttribute("data-locked", Boolean(locked));
      shown.toggleAttribute("data-last", space === last);
    });
  };
  const layer = (name) => element.appendChild(make("div", { class: `sq-layer ${name}`, "aria-hidden": true, style: overSpaces }));
  const boxOf = (space) => cells[names.indexOf(space)].getBoundingClientRect();
  return { element, holder, names, describe, layer, boxOf, cellAt, hover };
}

// In the app view a lesson goes a step at a time, and its page may then do these things for us.
const leftToUs = (element, name) => element.dispatchEvent(new Event(name, { bubbles: true, cancelable: true }));

// After a reload, or "continue" on the course map, bring the board that was in use into view.
function returningTo(table) {
  if (arrivedBy() !== "reload" && location.hash !== "#continue") return;
  if (!leftToUs(table, "sq-show")) return;
  // The boards above it are still arriving, so follow it down until the learner takes over.
  const follow = new ResizeObserver(() => table.scrollIntoView({ block: "center" }));
  follow.observe(document.querySelector("#rendered_cells > div") ?? table);
  for (const type of ["pointerdown", "wheel", "keydown"]) addEventListener(type, () => follow.disconnect(), { once: true, capture: true });
  setTimeout(() => follow.disconnect(), 4000);
}

export async function render({ model, el }) {
  const fixtures = model.get("fixtures");
  const manager = model.widget_manager;
  const root = make("div", { class: "sq" });
  const line = connect(model, root, show);
  const below = make("div");
  const readOn = () => leftToUs(root, "sq-read-on") && below.scrollIntoView({ behavior: "smooth" });
  const send = onceEach((kind, value) => (value === "read on" ? readOn() : value === "save progress" ? line.mirror.save() : tell(kind, value)));
  let timer, timedTick, shownTab, tabCount, before;
  let awaited = 0; // the reply that will answer the latest message

  function tell(kind, value) {
    awaited = Math.max(awaited, model.get("screen").reply) + 1;
    line.send(kind, value);
    if (kind === "pick") lights.pick(value);
  }

  const board = boardSurface(fixtures, send);
  const parts = Object.entries(panelParts(fixtures.chips, send, line.choose)).map(([name, [fields, build]]) => ({
    element: make("div", { class: `sq-${name}` }), name, fields, build,
  }));
  const { modes, head, task, cheer, buttons, ...rest } = Object.fromEntries(parts.map(({ name, element }) => [name, element]));
  rest.note.setAttribute("role", "status");
  task.setAttribute("aria-live", "polite");
  const lights = earlyLights(board, rest.hand);
  const motion = boardMotion(board, fixtures.chips);
  board.element.append(cheer);
  const mute = muteButton();
  const clock = countdown(() => send("tick", before.tick));
  const dragging = cardDragging(board, rest.hand, {
    onLift(place) {
      const held = lights.held();
      if (held !== null && held !== place) tell("pick", held); // or both cards' spaces would be lit
      lights.drag(place);
    },
    onTap: (place) => send("pick", place),
    // It goes as a click, so that it is dropped like one if the board has moved on.
    onDrop: (place, card, space) => tell("click", { place, card, space }),
    onPutBack: () => lights.drag(undefined),
  });
  // The attribute keeps JupyterLab's own shortcuts away from keys pressed here.
  const table = make("div", { class: "sq-table", "data-lm-suppress-shortcuts": true },
    modes, head, task, board.element, Object.values(rest), line.warning, buttons, mute.element);
  for (const type of ["click", "pointerup", "keyup"]) table.addEventListener(type, wakeSpeaker);
  root.append(table, below);
  el.append(root);

  function show(latest, isLive) {
    if (latest.tabs.length !== tabCount) shownTab = undefined; // so that a new first tab is seen
    tabCount = latest.tabs.length;
    const screen = { ...latest, boxes: latest.entries.map(({ name }) => name), open: shownTab, choose: (title) => ((shownTab = title), line.update()) };
    const change = document.hidden ? undefined : changeBetween(before, screen);
    // Measured now, while the card is still there.
    const from = change?.place >= 0 ? dragging.droppedAt() ?? rest.hand.querySelectorAll(".sq-card")[change.place]?.getBoundingClientRect() : undefined;
    table.dataset.kind = screen.kind;
    // The alarm lies over the board, or else above whatever is shown in its place.
    const alarmsPlace = ["menus", "notice", "reading"].includes(screen.kind) ? root : board.element;
    if (line.alarm.parentNode !== alarmsPlace) alarmsPlace.insertBefore(line.alarm, alarmsPlace === root ? table : null);
    table.dataset.board = screen.name;
    table.dataset.hears = screen.hears;
    table.dataset.modes = screen.modes.length > 0;
    table.dataset.choices = screen.room_for_choices;
    table.dataset.said = Boolean(screen.note.text);
    keepingFocus(table, () => {
      for (const part of parts) {
        const shown = JSON.stringify(part.fields.map((field) => screen[field]));
        if (shown === part.shown) continue;
        part.shown = shown;
        part.element.replaceChildren(...[part.build(screen)].flat(Infinity).filter(Boolean));
      }
    }, "[role=gridcell][tabindex='0']");
    board.describe(screen.spaces, screen.last);
    lights.show(screen, screen.reply >= awaited);
    dragging.show(screen, screen.reply >= awaited, screen.setup !== before?.setup);
    if (change) soundOf(change, motion.play(change, from));
    else motion.clear();
    if (screen.link || screen.onward) openLinksInLab(table, manager);
    // Keep clear of the move that earned it.
    if (screen.cheer) cheer.dataset.high = screen.last?.slice(1) > 5;
    table.dataset.reply = screen.reply;
    if (!isLive) return;
    if (before?.reading && !screen.reading) table.scrollIntoView({ block: "nearest" }); // a board needs more room than its words
    before = screen;
    clock.show(screen.clock);
    head.append(clock.element);
    if (!table.dataset.live && screen.in_use && document.body.dataset.voila) returningTo(table);
    table.dataset.live = true;

    // The browser keeps the computer's pace, so the kernel never waits and a closed page stops it.
    const due = screen.pause === null ? undefined : `${screen.tick} ${screen.pause}`;
    if (due !== timedTick) {
      clearTimeout(timer);
      timedTick = due;
      if (due) timer = setTimeout(() => send("tick", screen.tick), screen.pause * 1000);
    }
  }
  line.update();

  const view = await manager.create_view(await manager.get_model(fixtures.canvas));
  view.el.removeAttribute("tabindex");
  board.holder.append(view.el);
  // Not ipycanvas's own on_client_ready: by now every model that a picture uses has loaded.
  line.ready();

  return () => {
    clearTimeout(timer);
    line.stop();
    dragging.stop();
    mute.stop();
    clock.stop();
    view.remove();
  };
}
