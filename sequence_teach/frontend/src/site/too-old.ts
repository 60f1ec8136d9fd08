// Apart from the rest, which an old browser may be unable to read.

import "../app-view/too-old.js";

if (!window.DecompressionStream || !window.WebAssembly) document.documentElement.setAttribute("data-trouble", "too-old");
