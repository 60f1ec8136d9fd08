// The board in the browser. It knows no rules: it shows a screen, and reports what was clicked.

import { Connection } from "../connection";
import { keepingFocus, make } from "../dom";
import type { Host } from "../host";
import type { Action, ShownBoard } from "../messages";
import { arrivedBy } from "../tab.js";
import { changeBetween } from "./change";
import { countdown } from "./clock.js";
import { cardDragging } from "./drag.js";
import { earlyLights } from "./lights.js";
import { boardMotion } from "./motion.js";
import { onceEach } from "./once-each";
import { makePanel } from "./panel";
import { part } from "./screen";
import { muteButton, soundOf, wakeSpeaker } from "./sound.js";
import { boardSurface } from "./surface.js";

// In the app view a lesson goes a step at a time, and its page may then do these things for us.
const leftToUs = (element: Element, name: string) => element.dispatchEvent(new Event(name, { bubbles: true, cancelable: true }));

// After a reload, or "continue" on the course map, bring the board that was in use into view.
function returningTo(table: HTMLElement): void {
  if (arrivedBy() !== "reload" && location.hash !== "#continue") return;
  if (!leftToUs(table, "sq-show")) return;
  // The boards above it are still arriving, so follow it down until the learner takes over.
  const follow = new ResizeObserver(() => table.scrollIntoView({ block: "center" }));
  follow.observe(document.querySelector("#rendered_cells > div") ?? table);
  for (const type of ["pointerdown", "wheel", "keydown"]) addEventListener(type, () => follow.disconnect(), { once: true, capture: true });
  setTimeout(() => follow.disconnect(), 4000);
}

export async function renderBoard(host: Host<ShownBoard>, parent: HTMLElement): Promise<void> {
  const root = make("div", { class: "sq" }), below = make("div");
  const connection = new Connection(host, root, show);
  let before: ShownBoard | undefined; // the last screen that was live
  let timer: ReturnType<typeof setTimeout> | undefined, timedTick: string | undefined;
  let awaited = 0; // the reply that will answer the latest action

  function tell(action: Action): void {
    awaited = Math.max(awaited, host.shown().status.reply) + 1;
    connection.send(action);
    if (action.kind === "pick") lights.pick(action.place);
  }
  // These buttons have no handler in Python.
  const inBrowser = new Map<string, () => void>([
    ["read on", () => leftToUs(root, "sq-read-on") && below.scrollIntoView({ behavior: "smooth" })],
    ["save progress", connection.copy.saveToFile],
  ]);
  const send = onceEach((action) => ((action.kind === "press" && inBrowser.get(action.action)) || tell)(action));
  const pick = (place: number) => send({ kind: "pick", place });

  const board = boardSurface(host.layout, (space: string) => send({ kind: "click", space }));
  const panel = makePanel(host.layout.chips, {
    pick,
    press: (action) => send({ kind: "press", action }),
    choose: connection.choose,
    redraw: () => connection.update(),
  });
  const { modes, head, task, cheer, buttons, ...beside } = panel.regions;
  const lights = earlyLights(board, beside.hand);
  const motion = boardMotion(board, host.layout.chips);
  const mute = muteButton();
  const clock = countdown(() => send({ kind: "tick", number: before?.tick ?? 0 }));
  const dragging = cardDragging(board, beside.hand, {
    onLift(place: number) {
      const held = lights.held();
      if (held !== null && held !== place) tell({ kind: "pick", place: held }); // or both cards' spaces would be lit
      lights.drag(place);
    },
    onTap: pick,
    onDrop: (place: number, card: string, space: string) => tell({ kind: "drop", place, card, space }),
    onPutBack: () => lights.drag(undefined),
  });
  board.element.append(cheer);
  // The attribute keeps JupyterLab's own shortcuts away from keys pressed here.
  const table = make("div", { class: "sq-table", "data-lm-suppress-shortcuts": true },
    modes, head, task, board.element, Object.values(beside), connection.warning, buttons, mute.element);
  for (const type of ["click", "pointerup", "keyup"]) table.addEventListener(type, wakeSpeaker);
  root.append(table, below);
  parent.append(root);

  function show(shown: ShownBoard, isLive: boolean): void {
    const { screen, tabletop, status } = shown;
    const change = document.hidden ? undefined : changeBetween(before, shown);
    // Measured now, while the card is still there.
    const from = change && change.place >= 0
      ? dragging.droppedAt() ?? beside.hand.querySelectorAll(".sq-card")[change.place]?.getBoundingClientRect()
      : undefined;
    layOut(shown);
    keepingFocus(table, () => panel.show(shown), "[role=gridcell][tabindex='0']");
    board.describe(tabletop.spaces, tabletop.last);
    const hand = { targets: [], picked: [], ...part(screen, "hand") }, isAnswered = status.reply >= awaited;
    lights.show({ ...tabletop, ...hand }, isAnswered);
    dragging.show({ ...hand, hand: tabletop.cards }, isAnswered, shown.setup !== before?.setup);
    if (change) soundOf(change, motion.play(change, from));
    else motion.clear();
    host.routeLinks(table);
    // Keep clear of the move that earned it.
    if (part(screen, "cheer")) cheer.dataset.high = String(Number(tabletop.last?.slice(1)) > 5);
    table.dataset.reply = String(status.reply);
    if (isLive) showLive(shown);
  }

  function layOut({ screen, name, hears }: ShownBoard): void {
    // The alarm lies over the board, or else above whatever is shown in its place.
    const alarmsPlace = ["menus", "notice", "reading"].includes(screen.kind) ? root : board.element;
    if (connection.alarm.parentNode !== alarmsPlace) alarmsPlace.insertBefore(connection.alarm, alarmsPlace === root ? table : null);
    Object.assign(table.dataset, {
      kind: screen.kind,
      board: name,
      hears,
      modes: Boolean(part(screen, "modes")?.length),
      choices: part(screen, "room_for_choices") ?? true,
      said: Boolean(part(screen, "note")?.text),
    });
  }

  function showLive(shown: ShownBoard): void {
    const { screen, tick } = shown;
    // A board needs more room than its words.
    if (before && part(before.screen, "reading") && !part(screen, "reading")) table.scrollIntoView({ block: "nearest" });
    before = shown;
    clock.show(part(screen, "clock") ?? null);
    head.append(clock.element);
    if (!table.dataset.live && shown.in_use && host.isAppView) returningTo(table);
    table.dataset.live = "true";

    // The browser keeps the computer's pace, so the kernel never waits and a closed page stops it.
    const pause = part(screen, "pause") ?? null, due = pause === null ? undefined : `${tick} ${pause}`;
    if (due === timedTick) return;
    clearTimeout(timer);
    timedTick = due;
    if (pause !== null) timer = setTimeout(() => send({ kind: "tick", number: tick }), pause * 1000);
  }

  host.signal.addEventListener("abort", () => {
    clearTimeout(timer);
    for (const each of [dragging, mute, clock]) each.stop();
  });
  connection.update();
  await host.showPicture(board.holder);
  // Only now, so that the first picture has a canvas to land on.
  connection.ready();
}
