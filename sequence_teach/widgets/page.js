// A page in the browser: HTML from Python's templates, whose menus and buttons report back.

function render({ model, el }) {
  const line = connect(model, show);
  const page = make("div", { class: "sq-page", "data-lm-suppress-shortcuts": true });
  el.append(make("div", { class: "sq", style: "position:relative" }, line.warning, page, line.alarm));
  let shown, firstReply, saving;

  function show({ html, reply }) {
    if (html !== shown) {
      const typed = page.querySelector("input")?.value; // a board may change the page mid-word
      keepingFocus(page, () => (page.innerHTML = shown = html), "[data-key]");
      if (typed) page.querySelector("input").value = typed;
    }
    openLinksInLab(page, model.widget_manager);
    page.dataset.reply = reply;
    firstReply ??= reply;
    if (reply > firstReply) page.dataset.live = true;
  }

  page.onchange = ({ target }) => target.matches("select") && line.send("press", `${target.dataset.key}=${target.value}`);
  page.onsubmit = (event) => {
    event.preventDefault();
    line.send("press", `${event.submitter.dataset.key}=${event.target.querySelector("input").value}`);
    event.target.reset();
  };
  // JupyterLab takes Enter for itself, so a form would never be sent nor a link followed.
  page.onkeydown = (event) => {
    if (event.key !== "Enter" || event.isComposing || !event.target.matches("input, a")) return;
    event.preventDefault();
    event.stopPropagation();
    (event.target.form?.querySelector("button") ?? event.target).click();
  };
  page.onclick = ({ target }) => {
    if (target.dataset.key !== "download") return;
    saving = true;
    line.send("download");
  };
  model.on("msg:custom", ({ name, text }) => {
    if (!saving) return; // another view of this page asked for it
    saving = false;
    const href = URL.createObjectURL(new Blob([text], { type: "text/html" }));
    make("a", { href, download: name }).click();
    setTimeout(() => URL.revokeObjectURL(href), 60_000);
  });

  // Other notebooks may have saved progress while this one was out of sight.
  const catchUp = () => document.hidden || line.send("ready");
  const watcher = new IntersectionObserver(([{ isIntersecting }]) => isIntersecting && catchUp());
  watcher.observe(page);
  document.addEventListener("visibilitychange", catchUp);
  line.update();
  line.send("ready");

  return () => {
    watcher.disconnect();
    document.removeEventListener("visibilitychange", catchUp);
    line.stop();
  };
}

export default { render };
