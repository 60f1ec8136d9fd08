// The board in the browser. It is joined to panel.js, which gives `make` and `panelParts`.

const PATIENCE = 5000; // milliseconds without a reply before the board says so
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };
// ipycanvas would swallow these, or send each one to the kernel.
const KEPT_FROM_CANVAS = [
  "wheel", "keydown", "mousedown", "mouseup", "mousemove", "mouseout",
  "touchstart", "touchmove", "touchend", "touchcancel",
];

// A see-through grid over the canvas, for the keyboard, screen readers and the hover effect.
function boardSurface({ spaces, margin, cell }, send) {
  const names = Object.keys(spaces);
  const cells = names.map((space, index) =>
    make("div", { role: "gridcell", tabindex: index === 44 ? 0 : -1, "data-space": space }),
  );
  const rows = Array.from({ length: 10 }, (_, row) => make("div", { role: "row" }, cells.slice(row * 10, row * 10 + 10)));
  const grid = make("div", {
    class: "sq-grid",
    role: "grid",
    "aria-label": "Board. Move with the arrow keys, and press Enter to choose a space.",
    style: `left:${margin * 100}%;top:${margin * 100}%;width:${cell * 1000}%;height:${cell * 1000}%`,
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
    // The second click of a double click would be a second, unwanted try.
    if (event.detail < 2) send("click", target.dataset.space);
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

  const describe = (states) => {
    names.forEach((space, index) => {
      const state = states[space] ?? "";
      if (cells[index].dataset.state === state) return;
      cells[index].dataset.state = state;
      cells[index].ariaLabel = state ? `${spaces[space]}, ${state}` : spaces[space];
    });
  };
  return { element, holder, describe };
}

async function render({ model, el }) {
  const fixtures = model.get("fixtures");
  const alarm = make("div", { class: "sq-alarm", role: "alert" });
  let watchdog, timer, timedTick, openTab;

  const raiseAlarm = () => {
    const advice = document.body.dataset.voila
      ? ["Python has stopped or is busy. ", make("button", { class: "sq-button sq-primary", onclick: () => location.reload() }, "Reload the page")]
      : ["Python has stopped or is busy. If this message stays, open the Run menu and choose “Restart Kernel and Run All Cells”."];
    alarm.replaceChildren(make("strong", {}, "This board isn’t answering."), ...advice);
  };
  const below = make("div");
  const send = (kind, value) => {
    if (value === "read on") return below.scrollIntoView({ behavior: "smooth" });
    watchdog ??= setTimeout(raiseAlarm, kind === "ready" ? 4 * PATIENCE : PATIENCE);
    try {
      model.send({ kind, value });
    } catch {
      raiseAlarm();
    }
  };

  const board = boardSurface(fixtures, send);
  const parts = Object.entries(panelParts(fixtures.chips, send)).map(([name, [fields, build]]) => ({
    element: make("div", { class: `sq-${name}` }), name, fields, build,
  }));
  const region = Object.fromEntries(parts.map(({ name, element }) => [name, element]));
  region.note.setAttribute("role", "status");
  region.task.setAttribute("aria-live", "polite");
  const { head, task, cheer, ...rest } = region;
  board.element.append(cheer, alarm);
  // The attribute keeps JupyterLab's own shortcuts away from keys pressed here.
  const table = make("div", { class: "sq-table", "data-lm-suppress-shortcuts": true }, head, task, board.element, Object.values(rest));
  el.append(make("div", { class: "sq" }, table, below));

  const show = () => {
    const screen = { ...model.get("screen"), open: openTab, choose: (title) => ((openTab = title), show()) };
    const focused = document.activeElement;
    const byKeyboard = table.contains(focused) && focused.matches(":focus-visible");
    table.dataset.kind = screen.menus.length ? "menus" : screen.tabs.length ? "game" : "lesson";
    for (const part of parts) {
      const shown = JSON.stringify(part.fields.map((field) => screen[field]));
      if (shown === part.shown) continue;
      part.shown = shown;
      part.element.replaceChildren(...[part.build(screen)].flat(Infinity).filter(Boolean));
    }
    if (byKeyboard && !focused.isConnected) {
      const same = [...table.querySelectorAll("[data-key]")].find((each) => each.dataset.key === focused.dataset.key);
      (same ?? table.querySelector("[role=gridcell][tabindex='0']")).focus({ preventScroll: true });
    }
    board.describe(screen.spaces);
    // Keep clear of the move that earned it.
    if (screen.cheer) cheer.dataset.high = table.querySelector("[data-state*='last move']")?.dataset.space.slice(1) > 5;
    table.dataset.reply = screen.reply;

    // The browser keeps the computer's pace, so the kernel never waits and a closed page stops it.
    const due = screen.pause === null ? undefined : screen.tick;
    if (due !== timedTick) {
      clearTimeout(timer);
      timedTick = due;
      if (due !== undefined) timer = setTimeout(() => send("tick", due), screen.pause * 1000);
    }
  };

  let tabCount = 0;
  model.on("change:screen", () => {
    clearTimeout(watchdog);
    watchdog = undefined;
    alarm.replaceChildren();
    const { tabs } = model.get("screen");
    if (tabs.length !== tabCount) openTab = undefined; // so that a new first tab is seen
    tabCount = tabs.length;
    show();
    table.dataset.live = true;
  });
  show();

  const manager = model.widget_manager;
  const view = await manager.create_view(await manager.get_model(fixtures.canvas));
  view.el.removeAttribute("tabindex");
  board.holder.append(view.el);
  // Not ipycanvas's own on_client_ready: by now every model that a picture uses has loaded.
  send("ready");

  return () => {
    clearTimeout(timer);
    clearTimeout(watchdog);
    view.remove();
  };
}

export default { render };
