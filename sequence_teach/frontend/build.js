// Bundles src/ into the files that Python serves. With --check, it only says which are stale.

import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { basename, dirname } from "node:path";

import { buildSync } from "esbuild";

const TEMPLATE = "../launch/jupyter/voila/templates/course/static";
const EXTENSION = "../launch/jupyter/labextensions/sequence-teach/static";
const SITE = "../static/site";
const including = (name) => ({ js: `/* Includes ${name}.\n${readFileSync(`node_modules/${name}/LICENSE`, "utf8").trim()} */` });

// Voilà's page includes these, so that they run before anything has to be downloaded.
const inline = { format: "iife", banner: { js: "{% raw %}" }, footer: { js: "{% endraw %}" } };

const BUNDLES = {
  "../static/kit.js": { from: "jupyter/kit.ts", format: "esm", footer: including("idb") },
  "../static/kit.css": { from: "kit.css" },
  "../static/loader.js": { from: "jupyter/loader.ts", format: "esm" },
  [`${EXTENSION}/old-devices.js`]: { from: "jupyter/old-devices.js", format: "iife" },
  [`${TEMPLATE}/too-old.js.j2`]: { from: "app-view/too-old.js", ...inline, target: "es5" },
  [`${TEMPLATE}/loading.js.j2`]: { from: "app-view/loading.ts", ...inline },
  [`${TEMPLATE}/error.js.j2`]: { from: "app-view/error.ts", ...inline },
  [`${TEMPLATE}/frame.js.j2`]: { from: "app-view/frame.ts", ...inline },
  [`${TEMPLATE}/frame.css.j2`]: { from: "app-view/frame.css", banner: { css: "{% raw %}" }, footer: { css: "{% endraw %}" } },
  [`${SITE}/too-old.js`]: { from: "site/too-old.ts", format: "iife", target: "es2015" },
  [`${SITE}/main.js`]: { from: "site/main.ts", format: "esm", footer: including("idb") },
  [`${SITE}/main.css`]: { from: "site/site.css" },
  [`${SITE}/worker.js`]: { from: "site/worker.ts", format: "esm" },
  [`${SITE}/offline.js`]: { from: "site/service-worker.ts", format: "iife", define: { "process.env.NODE_ENV": '"production"' }, footer: including("workbox-precaching") },
};
// The oldest browsers that too-old.js lets in.
const target = ["safari16.2", "chrome111", "firefox113"];

for (const [path, { from, ...options }] of Object.entries(BUNDLES)) {
  const settings = { entryPoints: [`src/${from}`], bundle: true, minify: true, charset: "utf8", write: false, target };
  const { text } = buildSync({ ...settings, ...options }).outputFiles[0];
  if (!process.argv.includes("--check")) {
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(path, text);
  } else if (readFileSync(path, "utf8") !== text) {
    console.error(`${basename(path)} is stale. Run "npm run build" in sequence_teach/frontend.`);
    process.exitCode = 1;
  }
}
