// A page in the browser: HTML from Python's templates, whose menus and buttons report back.

import { makeGraph } from "../board/graph";
import { Connection } from "../connection";
import { keepingFocus, make, pageWide, saveFile } from "../dom";
import type { Host } from "../host";
import { _ } from "../language";
import { CLASS_STATUS, courier } from "../live-class/courier";
import { deskRelay } from "../live-class/desk";
import type { File as ReadyFile, Graph, ShownPage } from "../messages";
import { arrivedBy, askedFor } from "../tab.js";
import { redrawInPlace } from "./in-place.js";
import { searchIn } from "./search";
import { LARGEST_FILE, uploadsOf } from "./upload";

type Box = HTMLInputElement | HTMLTextAreaElement;
const BOXES = ":is(input:not([type=file]), textarea)";

// What a teacher's link carries is taken up once. After that it is only there to fall back on.
function carriedByLink(): string[] {
  const { searchParams } = askedFor(), link = pageWide("Link", () => ({ isFollowed: false }));
  const isNew = arrivedBy() === "navigate" && !link.isFollowed;
  link.isFollowed = true;
  const given = [["linked", searchParams.get("code")], ["invited", searchParams.get("class")], ["linked site", searchParams.get("site")]];
  return given.filter(([, value]) => value).map(([name, value]) => `${name}${isNew ? "" : " before"}=${value}`);
}

// To the notebook's board of that name, or to its first. The app view turns to the board's screen.
function turnToBoard(page: HTMLElement, { toBoard, andBack }: DOMStringMap): void {
  const tables = [...(page.closest(".jp-Notebook") ?? document).querySelectorAll<HTMLElement>(".sq-table")];
  const table = tables.find(({ dataset }) => !toBoard || dataset.board === toBoard);
  const asking = new CustomEvent("sq-turn-to", { bubbles: true, cancelable: true, detail: { andBack: andBack !== undefined } });
  if (table?.dispatchEvent(asking)) table.scrollIntoView({ block: "center", behavior: "smooth" });
}

// The frame's menu loads its notebook again in the new language.
const wouldLoseReport = (menu: Element) => menu.matches(".course-menu [data-key=language]") && document.querySelector("[data-unsaved-report]");

function save({ name, content, is_base64 }: ReadyFile): void {
  saveFile(name, is_base64 ? Uint8Array.from(atob(content), (char) => char.charCodeAt(0)) : content);
}

export function renderPage(host: Host<ShownPage>, parent: HTMLElement): void {
  const root = make("div", { class: "sq" });
  const connection = new Connection(host, root, show), { copy, send, choose } = connection;
  const page = make("div", { class: "sq-page", tabindex: -1, "data-lm-suppress-shortcuts": true });
  const remark = make("p", { class: "sq-remark", role: "status" });
  root.append(connection.warning, connection.alarm, page, remark);
  parent.append(root);
  const all = <Found extends HTMLElement>(selector: string) => [...page.querySelectorAll<Found>(selector)];
  const searchAgain = searchIn(page);
  const desk = deskRelay(page, connection, host.server);
  let html: string | undefined, lastReply: number | undefined, submitted: HTMLFormElement | undefined;
  let isFetching = false;
  let linkReply = 0; // a link may change the learner, so the page isn't live until that has been answered too

  function show(shown: ShownPage, isLive: boolean): void {
    const { reply } = shown.status, isAnswer = reply !== lastReply;
    const accepted = isAnswer && !shown.remark ? submitted : undefined; // a mistake stays, to be mended
    const leadsOn = all("[data-leads-on]").findIndex((way) => way.contains(accepted ?? null)) + 1;
    accepted?.reset();
    if (shown.html !== html) redraw((html = shown.html));
    showStorageNotes();
    showClassStatus();
    desk.show(isLive);
    host.routeLinks(page);
    remark.textContent = shown.remark;
    if (isAnswer) {
      if (shown.remark && lastReply !== undefined && page.contains(document.activeElement)) remark.scrollIntoView({ block: "nearest" });
      if (page.querySelector("[data-more]")) choose("more"); // long work goes in steps
      // Not before the answer, since leaving a notebook stops its kernel, nor before JupyterLab has routed the link.
      if (leadsOn) setTimeout(() => all("[data-leads-on] a")[leadsOn - 1]?.click());
      submitted = undefined;
    }
    lastReply = reply;
    page.dataset.reply = String(reply);
    if (isLive && reply >= linkReply) page.dataset.live = "true";
  }

  function redraw(innerHTML: string): void {
    // A board may change the page mid-word.
    const typed = new Map(all<Box>(`form ${BOXES}`).filter((box) => box.value !== box.defaultValue).map((box) => [box.dataset.key, box.value]));
    const next = make("template", { innerHTML }).content;
    const folds = new Map(all<HTMLDetailsElement>("details[data-key]").map((fold) => [fold.dataset.key, fold.open]));
    for (const fold of next.querySelectorAll<HTMLDetailsElement>("details[data-key]")) fold.open = folds.get(fold.dataset.key) ?? fold.open;
    for (const place of next.querySelectorAll<HTMLElement>("[data-graph]")) drawGraph(place);
    const isInPlace = [page, next].every((each) => each.querySelector("[data-in-place]"));
    keepingFocus(page, () => (isInPlace ? redrawInPlace(page, next) : page.replaceChildren(next)), ["[data-key]:not([data-no-autofocus])"]);
    for (const box of all<Box>(`form ${BOXES}`)) {
      const value = typed.get(box.dataset.key);
      if (value !== undefined) box.value = value;
    }
    searchAgain();
  }

  function drawGraph(place: HTMLElement): void {
    const graph = makeGraph((action) => {
      send({ kind: "press", action });
      turnToBoard(page, {});
    });
    graph.show(JSON.parse(place.dataset.graph ?? "") as Graph);
    place.replaceWith(graph.element);
  }

  function showStorageNotes(): void {
    for (const note of all("[data-if-no-storage]")) note.hidden = !copy.store.isRefused;
  }

  function showClassStatus(): void {
    for (const status of all("[data-class-status]")) {
      status.dataset.classStatus = courier.status;
      status.textContent = _(CLASS_STATUS[courier.status]);
    }
  }

  async function upload(box: HTMLElement, files: FileList): Promise<void> {
    for await (const action of uploadsOf(box.dataset.key ?? "", [...files])) send(action);
  }

  function pressed(button: HTMLElement): void {
    const { key = "", download, copy: toCopy } = button.dataset;
    const ready = download && host.shown().files[download];
    if (ready) save(ready);
    else if (download) {
      isFetching = true;
      send({ kind: "fetch", key: download });
    } else if (toCopy) {
      page.querySelector<Box>(`[data-key="${toCopy}"]`)?.select();
      // The newer clipboard API is missing on a school's plain http address.
      remark.textContent = document.execCommand("copy") ? _("Copied.") : _("Press Ctrl+C to copy it.");
    } else if (key === "save progress") void copy.saveToFile();
    else if (key === "enlarge") void page.querySelector(".sq-qr")?.requestFullscreen();
    else if (key === "find") copy.findEarlierWork();
    else if (key !== "forget" || copy.forgetDevice()) {
      send({ kind: "press", action: key });
      if ("toBoard" in button.dataset) turnToBoard(page, button.dataset);
    }
  }

  page.onchange = async ({ target }) => {
    if (target instanceof HTMLSelectElement) {
      if (wouldLoseReport(target) && !confirm(_("Changing language clears the report, and you would have to add the hand-ins again. Change it anyway?"))) {
        for (const option of target.options) option.selected = option.defaultSelected;
      } else choose(`${target.dataset.key}=${target.value}`);
    }
    if (!(target instanceof HTMLInputElement)) return;
    if (target.type === "checkbox") choose(`${target.dataset.key}=${target.checked ? "yes" : "no"}`);
    if ("reports" in target.dataset) choose(`${target.dataset.key}=${target.value}`);
    if (target.files) await upload(target, target.files).then(() => (target.value = ""));
  };
  page.ondragover = page.ondrop = (event) => {
    const box = (event.target as Element).closest(".sq-drop")?.querySelector<HTMLElement>("[type=file]");
    if (!box || !event.dataTransfer?.types.includes("Files")) return;
    event.preventDefault();
    event.stopPropagation();
    if (event.type === "drop") void upload(box, event.dataTransfer.files);
  };
  page.onsubmit = async (event) => {
    event.preventDefault();
    const form = event.target as HTMLFormElement;
    const typed = [...form.querySelectorAll<Box>(BOXES)].map(({ value }) => value).join("\n");
    const action = `${event.submitter?.dataset.key}=${typed.slice(0, LARGEST_FILE)}`;
    // Claiming earlier work changes the learner, as the page's first answers may. The form is then meant for them.
    if ((await copy.claim(form.querySelector<Box>("[data-name]")?.value ?? "")) || !page.dataset.live) choose(action);
    else send({ kind: "press", action });
    submitted = form;
  };
  // JupyterLab takes Enter for itself, so a form would never be sent nor a link followed.
  page.onkeydown = (event) => {
    const target = event.target as HTMLElement;
    if (event.key !== "Enter" || event.isComposing || !target.matches("input, a")) return;
    event.preventDefault();
    event.stopPropagation();
    ((target instanceof HTMLInputElement && target.form?.querySelector("button")) || target).click();
  };
  page.onclick = ({ target }) => {
    const button = (target as Element).closest("button");
    const link = (target as Element).closest<HTMLElement>("a[data-key]"); // it is pressed, and then followed
    if (button && !button.form) pressed(button);
    else if (link) pressed(link);
    else if ((target as Element).closest(".sq-qr:fullscreen")) void document.exitFullscreen();
  };
  host.listen((reply) => {
    if (reply.kind !== "file" || !isFetching) return; // another view of this page may have asked for it
    isFetching = false;
    save(reply);
  });

  // Other notebooks may have saved progress while this one was out of sight.
  const watcher = new IntersectionObserver(([seen]) => seen?.isIntersecting && page.dataset.live && send({ kind: "wake" }));
  watcher.observe(page);
  courier.addEventListener("news", showClassStatus, { signal: host.signal });
  copy.store.addEventListener("trouble", showStorageNotes, { signal: host.signal });
  host.signal.addEventListener("abort", () => {
    watcher.disconnect();
    desk.stop();
  });
  connection.update();
  const carried = page.querySelector("[data-takes-code]") ? carriedByLink() : [];
  linkReply = host.shown().status.reply + 1 + carried.length;
  connection.ready();
  carried.forEach(choose);
}
