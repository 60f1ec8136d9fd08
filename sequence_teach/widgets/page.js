// A page in the browser: HTML from Python's templates, whose menus and buttons report back.

const LARGEST_FILE = 8_000_000; // as in classroom/inbox/limits.py: Jupyter's messages stop at 10 MB
const BATCH = 1_000_000; // bytes of files in one message

// JupyterLab tidies the address bar, but the browser remembers what was asked for.
function codeInLink() {
  const [visit] = performance.getEntriesByType("navigation");
  const code = new URL(visit?.name ?? location.href).searchParams.get("code");
  return code && `${arrivedBy() === "navigate" ? "linked" : "linked before"}=${code}`;
}

function render({ model, el }) {
  const line = connect(model, show);
  const page = make("div", { class: "sq-page", "data-lm-suppress-shortcuts": true });
  const remark = make("p", { class: "sq-remark", role: "status" });
  el.append(make("div", { class: "sq" }, line.warning, line.alarm, page, remark));
  const boxes = () => [...page.querySelectorAll("form :is(input:not([type=file]), textarea)")];
  const nearestBoard = () => (page.closest(".jp-Notebook") ?? document).querySelector(".sq-table");
  let shown, firstReply, lastReply, saving, submitted;

  function show(screen) {
    if (submitted && screen.reply !== lastReply && !screen.remark) submitted.reset(); // a mistake stays, to be mended
    if (screen.html !== shown && !advanced(screen.html)) {
      // A board may change the page mid-word.
      const typed = new Map(boxes().filter((box) => box.value !== box.defaultValue).map((box) => [box.dataset.key, box.value]));
      keepingFocus(page, () => (page.innerHTML = shown = screen.html), "[data-key]");
      for (const box of boxes()) if (typed.has(box.dataset.key)) box.value = typed.get(box.dataset.key);
    }
    for (const note of page.querySelectorAll("[data-if-no-storage]")) note.hidden = line.mirror.works();
    for (const link of page.querySelectorAll("[data-in-lab]")) link.href = location.pathname.replace("/voila/render/", "/lab/tree/");
    openLinksInLab(page, model.widget_manager);
    remark.textContent = screen.remark;
    if (screen.reply !== lastReply) {
      if (screen.remark && lastReply !== undefined && page.contains(document.activeElement)) remark.scrollIntoView({ block: "nearest" });
      if (page.querySelector("[data-more]")) line.send("press", "more"); // long work goes in steps
      submitted = undefined;
    }
    page.dataset.reply = lastReply = screen.reply;
    firstReply ??= screen.reply;
    if (screen.reply > firstReply) page.dataset.live = true;
  }

  // While work goes on, only its own part is redrawn: a click on a replaced button would be lost.
  function advanced(html) {
    const next = make("template", { innerHTML: html }).content.querySelector("[data-more][data-alone]");
    const now = page.querySelector("[data-more][data-alone]");
    if (!next || !now) return false;
    now.replaceWith(next);
    shown = html;
    return true;
  }

  async function upload(key, files) {
    let names = [], buffers = [], size = 0;
    const flush = () => {
      if (names.length) line.send("files", [key, names], buffers);
      [names, buffers, size] = [[], [], 0];
    };
    for (const file of files) {
      if (size + file.size > BATCH) flush();
      names.push(file.name);
      // One byte too many is enough for Python to refuse it. A folder can't be read, and counts as empty.
      buffers.push(await file.slice(0, LARGEST_FILE + 1).arrayBuffer().catch(() => new ArrayBuffer(0)));
      size += file.size;
    }
    flush();
  }

  page.onchange = ({ target }) => {
    const { key } = target.dataset;
    if (target.type === "file") upload(key, [...target.files]).then(() => (target.value = ""));
    else if (target.type === "checkbox") line.send("press", `${key}=${target.checked ? "yes" : "no"}`);
    else if (target.matches("select")) line.send("press", `${key}=${target.value}`);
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
    line.mirror.claim(submitted.querySelector("[data-name]")?.value ?? "");
    line.send("press", `${event.submitter.dataset.key}=${typed.slice(0, LARGEST_FILE)}`);
  };
  // JupyterLab takes Enter for itself, so a form would never be sent nor a link followed.
  page.onkeydown = (event) => {
    if (event.key !== "Enter" || event.isComposing || !event.target.matches("input, a")) return;
    event.preventDefault();
    event.stopPropagation();
    (event.target.form?.querySelector("button") ?? event.target).click();
  };
  page.onclick = ({ target }) => {
    const { key, download, copy } = target.dataset;
    if (!target.matches("button") || target.form) return;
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
      if ("toBoard" in target.dataset) nearestBoard()?.scrollIntoView({ block: "center", behavior: "smooth" });
    }
  };
  model.on("msg:custom", ({ name, text }) => {
    if (!name || !saving) return; // another view of this page asked for it
    saving = false;
    saveFile(name, text);
  });

  // Other notebooks may have saved progress while this one was out of sight.
  const catchUp = () => document.hidden || line.send("ready");
  const watcher = new IntersectionObserver(([{ isIntersecting }]) => isIntersecting && catchUp());
  watcher.observe(page);
  document.addEventListener("visibilitychange", catchUp);
  line.update();
  line.send("ready");
  if (page.querySelector("[data-takes-code]") && codeInLink()) line.send("press", codeInLink());

  return () => {
    watcher.disconnect();
    document.removeEventListener("visibilitychange", catchUp);
    line.stop();
  };
}

export default { render };
