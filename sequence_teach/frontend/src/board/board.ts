// The board in the browser. It knows no rules: it shows a screen, and reports what was clicked.

import { Connection } from "../connection";
import { keepingFocus, make } from "../dom";
import { PostOffice } from "../friends/post";
import type { Host } from "../host";
import type { Action, ShownBoard } from "../messages";
import { changeBetween } from "./change";
import { countdown } from "./clock.js";
import { cardDragging } from "./drag.js";
import { earlyLights } from "./lights.js";
import { boardMotion } from "./motion.js";
import { muteButton } from "./mute";
import { onceEach } from "./once-each";
import { makePanel } from "./panel";
import { part } from "./screen";
import { soundOf, wakeSpeaker } from "./sound.js";
import { boardSurface } from "./surface.js";

// Where the keyboard goes when what it was on has gone.
const NEXT_FOCUS = [".sq-top input", ".sq-foot .sq-primary", "[role=gridcell][tabindex='0']", ".sq-card", ".sq-foot button"];

export async function renderBoard(host: Host<ShownBoard>, parent: HTMLElement): Promise<void> {
  const root = make("div", { class: "sq" }), below = make("div");
  const connection = new Connection(host, root, show);
  const postOffice = host.shown().post ? new PostOffice(host, connection) : undefined;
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
    // The app view's frame goes to the next step instead.
    ["read on", () => root.dispatchEvent(new Event("sq-read-on", { bubbles: true, cancelable: true })) && below.scrollIntoView({ behavior: "smooth" })],
    ["save progress", connection.copy.saveToFile],
    ["play here", () => postOffice?.playHere()],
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
  const lights = earlyLights(board, panel.hand);
  const motion = boardMotion(board, host.layout.chips);
  const clock = countdown(() => send({ kind: "tick", number: before?.tick ?? 0 }));
  const dragging = cardDragging(board, panel.hand, {
    onLift(place: number) {
      const held = lights.held();
      if (held !== null && held !== place) tell({ kind: "pick", place: held }); // or both cards' spaces would be lit
      lights.drag(place);
    },
    onTap: pick,
    onDrop: (place: number, card: string, space: string) => tell({ kind: "drop", place, card, space }),
    onPutBack: () => lights.drag(undefined),
  });
  board.element.append(panel.cheer);
  panel.top.append(clock.element, ...(host.isAppView ? [] : [muteButton(host.signal)]));
  // The attribute keeps JupyterLab's own shortcuts away from keys pressed here.
  const table = make("div", { class: "sq-table", "data-lm-suppress-shortcuts": true },
    make("div", { class: "sq-parts" }, panel.above, board.element, panel.below, connection.warning, panel.foot));
  panel.drawer.shutWithin(table, host.signal);
  for (const type of ["click", "pointerup", "keyup"]) table.addEventListener(type, wakeSpeaker);
  root.append(table, below);
  parent.append(root);

  function show(shown: ShownBoard, isLive: boolean): void {
    const { screen, tabletop, status } = shown;
    const change = document.hidden ? undefined : changeBetween(before, shown);
    // Measured now, while the card is still there.
    const from = change && change.place >= 0
      ? dragging.droppedAt() ?? panel.hand.querySelectorAll(".sq-card")[change.place]?.getBoundingClientRect()
      : undefined;
    layOut(shown);
    if (screen.kind === "game" && before && shown.setup !== before.setup) panel.drawer.shut(); // another device may have dealt
    keepingFocus(table, () => panel.show(shown), NEXT_FOCUS);
    board.describe(tabletop.spaces, tabletop.last);
    const hand = { targets: [], picked: [], ...part(screen, "hand") }, isAnswered = status.reply >= awaited;
    lights.show({ ...tabletop, ...hand }, isAnswered);
    dragging.show({ ...hand, hand: tabletop.cards }, isAnswered, shown.setup !== before?.setup);
    if (change) soundOf(change, motion.play(change, from));
    else motion.clear();
    host.routeLinks(table);
    // Keep clear of the move that earned it.
    if (part(screen, "cheer")) panel.cheer.dataset.high = String(Number(tabletop.last?.slice(1)) > 5);
    table.dataset.reply = String(status.reply);
    if (isLive) showLive(shown);
  }

  function layOut({ screen, name, hears, in_use }: ShownBoard): void {
    // The alarm lies over the board, or else above whatever is shown in its place.
    const alarmsPlace = ["menus", "notice", "poster", "reading", "cards"].includes(screen.kind) ? root : board.element;
    if (connection.alarm.parentNode !== alarmsPlace) alarmsPlace.insertBefore(connection.alarm, alarmsPlace === root ? table : null);
    Object.assign(table.dataset, {
      kind: screen.kind,
      board: name,
      hears,
      inUse: in_use,
      modes: Boolean(part(screen, "modes")?.length),
      choices: part(screen, "room_for_choices") ?? screen.kind === "editor",
      said: Boolean(part(screen, "note")?.text),
    });
  }

  function showLive(shown: ShownBoard): void {
    const { screen, tick } = shown;
    // A board needs more room than its words.
    if (before && part(before.screen, "reading") && !part(screen, "reading")) table.scrollIntoView({ block: "nearest" });
    before = shown;
    clock.show(part(screen, "clock") ?? null);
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
    for (const each of [dragging, clock]) each.stop();
  });
  connection.update();
  await host.showPicture(board.holder);
  // Only now, so that the first picture has a canvas to land on.
  connection.ready();
}
