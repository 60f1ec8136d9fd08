// A Host with no Python behind it, and screens to show through it.

import type { Host } from "../src/host";
import type { ExerciseScreen, Reply, Request, ShownBoard, Status, Tabletop, Who } from "../src/messages";

export function who(changes: Partial<Who> = {}): Who {
  const file = { name: "sequence-progress-Ana.txt", first_line: '{"format":2}' };
  return { id: "ana", aliases: ["ana"], name: "Ana", people: 1, deleted_classes: 0, label: "", is_unknown: false, question: "", file, ...changes };
}

export function board(changes: { status?: Partial<Status>; screen?: Partial<ExerciseScreen>; tabletop?: Partial<Tabletop> } = {}): ShownBoard {
  return {
    kind: "board", name: "lesson", in_use: false, hears: false, post: null, setup: 1, tick: 0,
    status: { reply: 0, number: 1, who: who(), language: "", warning: "", can_dismiss: false, mail: null, ...changes.status },
    tabletop: { cards: [], spaces: {}, sequences: {}, lit_chips: {}, last: null, played: null, turns: 0, won: false, ...changes.tabletop },
    screen: {
      kind: "lesson", task: "", note: { text: "", tone: "plain" }, pointing: "", cheer: "", stars: 0,
      heading: { title: "", status: "", dots: [], badges: [], banner: null, aside: null, streak: 0, trend: [], status_link: "" },
      hand: { label: "", picked: [], pointed: [], targets: [], curtain: "", sort: null },
      buttons: [], choices: [], modes: [], menus: [], entries: [], tabs: [],
      room_for_choices: false, link: null, pause: null, clock: null,
      ...changes.screen,
    },
  };
}

export function fakeHost(first = board()) {
  let shown = first;
  const sent: Request[] = [], listeners: ((reply: Reply) => void)[] = [];
  const host: Host<ShownBoard> = {
    layout: { spaces: [], margin: 0, cell: 0.1, chips: {} },
    isAppView: true,
    signal: new AbortController().signal,
    server: { home: "", folder: "", post: () => Promise.reject(new Error("No server")) },
    open: async () => undefined,
    shown: () => shown,
    send: (request) => void sent.push(request),
    listen: (hear) => void listeners.push(hear),
    showPicture: async () => undefined,
    showMenu: async () => undefined,
    routeLinks: () => undefined,
    chosenLanguage: () => "",
    turnTo: () => false,
    isBusy: () => false,
    hasNoLog: false,
    isReachable: async () => false,
    hasLostPython: async () => false,
  };
  function reply(message: Reply): void {
    if (message.kind === "board") shown = message;
    for (const hear of listeners) hear(message);
  }
  return { host, sent, reply };
}
