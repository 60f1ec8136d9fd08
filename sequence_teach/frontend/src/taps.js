// A double tap counts once. Its second half must not land on whatever the first has put there.

export const DOUBLE_TAP = 500; // milliseconds
const TIME_TO_SEE = 200; // after a slow answer, a tap this soon was meant for the old screen

// Cover a button's place for a moment after it is pressed. `answered` waits for Python, if it was asked.
export function guardAgainstSecondTaps(root, answered = async () => {}) {
  root.addEventListener("click", async ({ target, isTrusted }) => {
    const pressed = target.closest("button:not(.sq-card, [aria-disabled=true]), a.sq-button");
    if (!pressed || !isTrusted) return;
    const { left, top, width, height } = pressed.getBoundingClientRect();
    const cover = Object.assign(document.createElement("div"), {
      className: "sq-cover",
      style: `position:fixed;z-index:2000;cursor:pointer;touch-action:manipulation;-webkit-tap-highlight-color:transparent;
        left:${left - 4}px;top:${top - 4}px;width:${width + 8}px;height:${height + 8}px`,
      onmousedown: (event) => event.preventDefault(),
    });
    document.body.append(cover);
    // The keyboard's second press is the same key again, with no other in between.
    const stillGuarding = new AbortController();
    addEventListener("keydown", (event) => {
      if (event.key !== "Enter" && event.key !== " ") return stillGuarding.abort();
      if (event.target.matches("input, textarea") && event.target.form !== pressed.form) return;
      event.preventDefault();
      event.stopPropagation();
    }, { capture: true, signal: stillGuarding.signal });
    addEventListener("input", () => stillGuarding.abort(), { capture: true, signal: stillGuarding.signal });

    const wait = (time) => new Promise((done) => setTimeout(done, time));
    await Promise.all([wait(DOUBLE_TAP), wait(0).then(answered).then(() => wait(TIME_TO_SEE))]);
    cover.remove();
    stillGuarding.abort();
  }, { capture: true });
  root.addEventListener("keydown", (event) => {
    if (event.repeat && event.key === "Enter") event.preventDefault();
  }, { capture: true });
}
