// Runs Python, away from the page. site/host.py is its other end.

import type { Contents, Gzipped } from "../messages";

export type ToWorker = { start: Contents; address: string } | { call: string; files: ArrayBuffer[] };
export type FromWorker =
  | { kind: "loading"; share: number } // of what Python needs to start
  | { kind: "fetching" } // a part, in the middle of a call
  | { kind: "not fetched" }
  | { kind: "answer"; json: string } // "" once Python has started
  | { kind: "dead" };

type Answering = (call: string, files: Uint8Array[]) => string;
interface Pyodide {
  unpackArchive(archive: ArrayBuffer, format: string, options: { extractDir: string }): void;
  pyimport(name: string): { start(contents: string, address: string, fetch: (part: string) => Uint8Array): Answering };
}

const NO_PACKAGES = { info: { abi_version: "2026_0" }, packages: {} };
const tell = (message: FromWorker) => postMessage(message);
let answer: Answering;

async function start(contents: Contents, address: string): Promise<Answering> {
  const download = (name: string) => contents.downloads[name] as Gzipped;
  const first = ["wasm", "standard", "course"].map(download), total = first.reduce((sum, { size }) => sum + size, 0);
  let arrived = 0;
  const count = (bytes: number) => tell({ kind: "loading", share: (arrived += bytes) / total });
  const [wasm, standard, course] = first.map(({ path }) => unzipped(address + path, count));
  const scripts = ["pyodide", "emscripten"].map((name) => import(address + contents.scripts[name]));
  const [{ loadPyodide }, { default: createPyodideModule }, ...files] = await Promise.all([...scripts, wasm, standard, course]).catch((error) => {
    tell({ kind: "not fetched" });
    throw error;
  });
  // Pyodide asks for two files by name, and is to fetch nothing else.
  self.fetch = async (url) => new Response(files[String(url).endsWith(".wasm") ? 0 : 1], { headers: { "Content-Type": "application/wasm" } });
  const python: Pyodide = await loadPyodide({ indexURL: address, lockFileContents: NO_PACKAGES, createPyodideModule });
  python.unpackArchive(files[2], "zip", { extractDir: "/lib/python3.14/site-packages" });
  files.length = 0;
  return python.pyimport("sequence_teach.site.host").start(JSON.stringify(contents), address, (part) => fetchNow(address + download(part).path));
}

async function unzipped(url: string, count: (bytes: number) => void): Promise<ArrayBuffer> {
  const { ok, body } = await fetch(url);
  if (!ok || !body) throw new Error(`${url} is missing.`);
  const counting = new TransformStream({
    transform(chunk, next) {
      count(chunk.length);
      next.enqueue(chunk);
    },
  });
  return new Response(body.pipeThrough(counting).pipeThrough(new DecompressionStream("gzip"))).arrayBuffer();
}

/** An import in Python can't wait for a promise. */
function fetchNow(url: string): Uint8Array {
  tell({ kind: "fetching" });
  const request = new XMLHttpRequest();
  request.open("GET", url, false);
  request.responseType = "arraybuffer";
  try {
    request.send();
    if (request.status === 200) return new Uint8Array(request.response);
  } catch {
    // Offline, which is told below.
  }
  tell({ kind: "not fetched" });
  return new Uint8Array();
}

onmessage = async ({ data }: MessageEvent<ToWorker>) => {
  try {
    if ("start" in data) answer = await start(data.start, data.address);
    tell({ kind: "answer", json: "call" in data ? answer(data.call, data.files.map((file) => new Uint8Array(file))) : "" });
  } catch (error) {
    console.error(error);
    tell({ kind: "dead" });
  }
};
