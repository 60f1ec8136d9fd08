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
  // but never hears from Python again.
  const ANYWIDGET_DEADLINE = 2000;
  const timeout = AbortSignal.timeout.bind(AbortSignal);
  AbortSignal.timeout = (wait) => (wait === ANYWIDGET_DEADLINE ? new AbortController().signal : timeout(wait));
})();

(window._JUPYTERLAB ??= {})["sequence-teach"] = { init() {} };
