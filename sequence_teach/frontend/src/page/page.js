// A page in the browser: HTML from Python's templates, whose menus and buttons report back.

import { keepingFocus, make, saveFile } from "../dom";
import { classServer } from "../jupyter/class-server";
import { CLASS_STATUS, courier } from "../live-class/courier";
import { deskRelay } from "../live-class/desk";
import { connect, openLinksInLab } from "../live.js";
import { arrivedBy, askedFor, tab } from "../tab.js";
import { redrawInPlace } from "./in-place.js";

const LARGEST_FILE = 8_000_000; // as in classroom/inbox/limits.py: Jupyter's messages stop at 10 MB
const LARGEST_LOG = 60_000_000; // as in progress/lines.py
const BATCH = 1_000_000; // bytes of files in one message

// What a teacher's link carries is taken up once. After that it is only there to fall back on.
function carriedByLink() {
  const { searchParams } = askedFor();
  const isNew = arrivedBy() === "navigate" && !tab.linkFollowed;
  tab.linkFollowed = true;
  const given = [["linked", searchParams.get("code")], ["invited", searchParams.get("class")]];
  return given.filter(([, value]) => value).map(([name, value]) => `${name}${isNew ? "" : " before"}=${value}`);
}

// To the notebook's board of that name, or to its first. A lesson in steps turns to the board's step.
function turnToBoard(page, { toBoard, andBack }) {
  const tables = [...(page.closest(".jp-Notebook") ?? document).querySelectorAll(".sq-table")];
  const table = tables.find(({ dataset }) => !toBoard || dataset.board === toBoard);
  const asking = new CustomEvent("sq-turn-to", { bubbles: true, cancelable: true, detail: { andBack: andBack !== undefined } });
  if (table?.dispatchEvent(asking)) table.scrollIntoView({ block: "center", behavior: "smooth" });
}

export function render({ model, el }) {
  const root = make("div", { class: "sq" });
  const line = connect(model, root, show);
  const page = make("div", { class: "sq-page", "data-lm-suppress-shortcuts": true });
  const remark = make("p", { class: "sq-remark", role: "status" });
  root.append(line.warning, line.alarm, page, remark);
  el.append(root);
  const boxes = () => [...page.querySelectorAll("form :is(input:not([type=file]), textarea)")];
  const desk = deskRelay(page, line, classServer());
  let shown, lastReply, saving, submitted;

  function show(screen, isLive) {
    if (submitted && screen.reply !== lastReply && !screen.remark) submitted.reset(); // a mistake stays, to be mended
    if (screen.html !== shown) {
      // A board may change the page mid-word.
      const typed = new Map(boxes().filter((box) => box.value !== box.defaultValue).map((box) => [box.dataset.key, box.value]));
      keepingFocus(page, () => redraw(screen.html), "[data-key]:not([data-no-autofocus])");
      for (const box of boxes()) if (typed.has(box.dataset.key)) box.value = typed.get(box.dataset.key);
    }
    for (const note of page.querySelectorAll("[data-if-no-storage]")) note.hidden = line.mirror.works();
    for (const link of page.querySelectorAll("[data-in-lab]")) link.href = location.pathname.replace("/voila/render/", "/lab/tree/");
    showClassStatus();
    desk.show(isLive);
    openLinksInLab(page, model.widget_manager);
    remark.textContent = screen.remark;
    if (screen.reply !== lastReply) {
      if (screen.remark && lastReply !== undefined && page.contains(document.activeElement)) remark.scrollIntoView({ block: "nearest" });
      if (page.querySelector("[data-more]")) line.choose("more"); // long work goes in steps
      submitted = undefined;
    }
    page.dataset.reply = lastReply = screen.reply;
    if (isLive) page.dataset.live = true;
  }

  function redraw(html) {
    const next = make("template", { innerHTML: (shown = html) }).content;
    if ([page, next].every((each) => each.querySelector("[data-in-place]"))) redrawInPlace(page, next);
    else page.replaceChildren(next);
  }

  function showClassStatus() {
    for (const status of page.querySelectorAll("[data-class-status]")) {
      status.dataset.classStatus = courier.status;
      status.textContent = CLASS_STATUS[courier.status];
    }
  }

  async function upload(key, files) {
    const takesLog = key !== "hand-ins";
    let names = [], buffers = [], size = 0;
    const flush = () => {
      if (names.length) line.send("files", [key, names], { buffers });
      [names, buffers, size] = [[], [], 0];
    };
    for (const file of files) {
      if (size + file.size > BATCH) flush();
      // A folder can't be read, and counts as empty.
      const part = (start, end) => file.slice(start, end).arrayBuffer().catch(() => new ArrayBuffer(0));
      // Only saved progress may be larger, and goes in parts. Of the rest, one byte too many is enough to refuse.
      let sent = 0;
      for (; takesLog && file.size <= LARGEST_LOG && file.size - sent > LARGEST_FILE; sent += LARGEST_FILE) {
        line.send("part", sent, { buffers: [await part(sent, sent + LARGEST_FILE)] });
      }
      names.push(file.name);
      buffers.push(await part(sent, sent + LARGEST_FILE + 1));
      size += file.size;
    }
    flush();
  }

  page.onchange = ({ target }) => {
    const { key } = target.dataset;
    if (target.type === "file") upload(key, [...target.files]).then(() => (target.value = ""));
    else if (target.type === "checkbox") line.choose(`${key}=${target.checked ? "yes" : "no"}`);
    else if (target.matches("select")) line.choose(`${key}=${target.value}`);
  };
  page.ondragover = page.ondrop = (event) => {
    const box = event.target.closest(".sq-drop")?.querySelector("[type=file]");
    if (!box || !event.dataTransfer.types.includes("Files")) return;
    event.preventDefault();
    event.stopPropagation();
    if (event.type === "drop") upload(box.dataset.key, [...event.dataTransfer.files]);
  };
  page.onsubmit = (event) => {
    event.preventDefault();
    submitted = event.target;
    const typed = [...submitted.querySelectorAll("input:not([type=file]), textarea")].map(({ value }) => value).join("\n");
    const action = `${event.submitter.dataset.key}=${typed.slice(0, LARGEST_FILE)}`;
    // Earlier work that is claimed changes the learner, and the form is then meant for them.
    if (line.mirror.claim(submitted.querySelector("[data-name]")?.value ?? "")) line.choose(action);
    else line.send("press", action);
  };
  // JupyterLab takes Enter for itself, so a form would never be sent nor a link followed.
  page.onkeydown = (event) => {
    if (event.key !== "Enter" || event.isComposing || !event.target.matches("input, a")) return;
    event.preventDefault();
    event.stopPropagation();
    (event.target.form?.querySelector("button") ?? event.target).click();
  };
  page.onclick = ({ target }) => {
    const button = target.closest("button");
    if (!button || button.form) return;
    const { key, download, copy } = button.dataset;
    if (model.get("screen").files[download]) {
      const [name, content] = model.get("screen").files[download];
      saveFile(name, content.base64 ? Uint8Array.from(atob(content.base64), (char) => char.charCodeAt(0)) : content);
    } else if (download) {
      saving = true;
      line.send("download", download);
    } else if (copy) {
      const box = page.querySelector(`[data-key="${copy}"]`);
      box.select();
      // The newer clipboard API is missing on a school's plain http address.
      remark.textContent = document.execCommand("copy") ? "Copied." : "Press Ctrl+C to copy it.";
    } else if (key === "save progress") {
      line.mirror.save();
    } else if (key === "find") {
      line.mirror.find();
    } else if (key !== "forget" || line.mirror.forget()) {
      line.send("press", key);
      if ("toBoard" in button.dataset) turnToBoard(page, button.dataset);
    }
  };
  model.on("msg:custom", ({ name, text }) => {
    if (!name || !saving) return; // another view of this page asked for it
    saving = false;
    saveFile(name, text);
  });

  // Other notebooks may have saved progress while this one was out of sight.
  const watcher = new IntersectionObserver(([{ isIntersecting }]) => isIntersecting && page.dataset.live && line.send("wake"));
  watcher.observe(page);
  line.update();
  line.ready();
  if (page.querySelector("[data-takes-code]")) for (const action of carriedByLink()) line.choose(action);
  courier.addEventListener("news", showClassStatus);

  return () => {
    watcher.disconnect();
    courier.removeEventListener("news", showClassStatus);
    desk.stop();
    line.stop();
  };
}
