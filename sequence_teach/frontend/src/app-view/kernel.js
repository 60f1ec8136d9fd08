// Keeps the page's kernel for exactly as long as the page. launch/sweeper.py is the other half.

export function holdKernel() {
  const { baseUrl, kernelId } = document.currentScript.dataset;
  new WebSocket(`${location.origin.replace("http", "ws")}${baseUrl}sequence-teach/page/${kernelId}`);
  // Voilà would stop the kernel as soon as a link is pressed, even if the page then stays.
  addEventListener("beforeunload", (event) => event.stopImmediatePropagation());
  // Back may bring a page out of the browser's cache, with its kernel long gone.
  addEventListener("pageshow", (event) => event.persisted && location.reload());
}
