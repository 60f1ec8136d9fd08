// A page in the browser: HTML from Python's templates, whose menus and buttons report back.

function render({ model, el }) {
  const line = connect(model, show);
  const page = make("div", { class: "sq-page", "data-lm-suppress-shortcuts": true });
  el.append(make("div", { class: "sq", style: "position:relative" }, line.warning, page, line.alarm));
  let shown, firstReply, saving;

  function show({ html, reply }) {
    if (html !== shown) keepingFocus(page, () => (page.innerHTML = shown = html), "[data-key]");
    openLinksInLab(page, model.widget_manager);
    page.dataset.reply = reply;
    firstReply ??= reply;
    if (reply > firstReply) page.dataset.live = true;
  }

  page.onchange = ({ target }) => target.matches("select") && line.send("press", `${target.dataset.key}=${target.value}`);
  page.onsubmit = (event) => {
    event.preventDefault();
    line.send("press", `${event.submitter.dataset.key}=${event.target.querySelector("input").value}`);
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
