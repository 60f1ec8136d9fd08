// What anywidget needs on an old or slow device. This is a JupyterLab extension with no plugins,
// because both JupyterLab and Voilà run such a script before they build any widget.

(() => {
  // Safari has this only from 17.4.
  AbortSignal.any ??= (signals) => {
    const first = new AbortController();
    for (const signal of signals) {
      if (signal.aborted) first.abort(signal.reason);
      else signal.addEventListener("abort", () => first.abort(signal.reason), { once: true });
    }
    return first.signal;
  };

  // anywidget gives a widget's script this long to load. One that is late is drawn all the same,
  // but never hears from Python again. It has no setting for that, so its call is known by the stack.
  const ANYWIDGET_DEADLINE = 2000;
  const timeout = AbortSignal.timeout.bind(AbortSignal);
  const isAnywidgets = (wait) => wait === ANYWIDGET_DEADLINE && new Error().stack.includes("/anywidget/static/");
  AbortSignal.timeout = (wait) => (isAnywidgets(wait) ? new AbortController().signal : timeout(wait));
})();

(window._JUPYTERLAB ??= {})["sequence-teach"] = { init() {} };
