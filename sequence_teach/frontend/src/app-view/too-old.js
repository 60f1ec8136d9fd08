// In the oldest JavaScript, so that any browser can run it. color-mix is the newest thing that the
// boards use: it came in Safari 16.2, Chrome 111 and Firefox 113.
var tooOld = !(
  window.CSS && CSS.supports("color", "color-mix(in srgb, red, blue)") && CSS.supports("container-type", "size") &&
  window.AbortSignal && AbortSignal.timeout && window.structuredClone && [].findLast
);
if (tooOld) document.documentElement.setAttribute("data-trouble", "too-old");
