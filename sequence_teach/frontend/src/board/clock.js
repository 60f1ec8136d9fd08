// A countdown. Python says how long is left with each screen, and the browser counts in between.

import { make } from "../dom";

export function countdown(onZero) {
  const element = make("div", { class: "sq-pill sq-clock", role: "timer", hidden: "" });
  let timer;
  const stop = () => clearTimeout(timer);

  function show(seconds) {
    stop();
    element.hidden = seconds === null;
    if (element.hidden) return;
    const ends = performance.now() + seconds * 1000;
    const count = () => {
      const left = Math.max(0, ends - performance.now());
      const whole = Math.ceil(left / 1000);
      element.textContent = `${Math.floor(whole / 60)}:${String(whole % 60).padStart(2, "0")}`;
      element.dataset.low = whole <= 10;
      if (left > 0) timer = setTimeout(count, left % 1000 || 1000);
      else onZero();
    };
    count();
  }
  return { element, show, stop };
}
