// Runs Python, away from the page. site/host.py is its other end.

import type { Contents, Gzipped } from "../messages";

export type ToWorker = { start: Contents; address: string; language: string } | { call: string; files: ArrayBuffer[] };
export type FromWorker =
  | { kind: "loading"; share: number } // of what Python needs to start
  | { kind: "fetching" } // a part, in the middle of a call
  | { kind: "not fetched" }
  | { kind: "answer"; json: string } // "" once Python has started
  | { kind: "dead" };

type Answering = (call: string, files: Uint8Array[]) => string;
interface Pyodide {
  FS: { mkdirTree(path: string): void; writeFile(path: string, content: Uint8Array, options: { canOwn: true }): void };
  pyimport(name: string): { start(contents: string, address: string, language: string, fetch: (part: string) => Uint8Array): Answering };
}

const PACKAGES = "/lib/python3.14/site-packages";
const FILE_IN_ZIP = 0x04034b50;
const NO_PACKAGES = { info: { abi_version: "2026_0" }, packages: {} };
const tell = (message: FromWorker) => postMessage(message);
let answer: Answering;

async function start(contents: Contents, address: string, language: string): Promise<Answering> {
  const download = (name: string) => contents.downloads[name] as Gzipped;
  const total = ["wasm", "standard", "course"].reduce((sum, name) => sum + download(name).size, 0);
  let arrived = 0;
  const get = (name: string) => told(gunzipped(address + download(name).path, (bytes) => tell({ kind: "loading", share: (arrived += bytes) / total })));
  const scripts = ["pyodide", "emscripten"].map((name) => told(import(address + contents.scripts[name])));
  const [{ loadPyodide }, { default: createPyodideModule }, ...files] = await Promise.all([...scripts, get("wasm"), get("standard")]);
  const course = get("course"); // it arrives while Python starts
  // Pyodide asks for those two files by name, and is to fetch nothing else.
  self.fetch = async (url) => new Response(files[String(url).endsWith(".wasm") ? 0 : 1], { headers: { "Content-Type": "application/wasm" } });
  const python: Pyodide = await loadPyodide({ indexURL: address, lockFileContents: NO_PACKAGES, createPyodideModule });
  files.length = 0;
  for (const [path, content] of filesInZip(await course)) {
    python.FS.mkdirTree(`${PACKAGES}/${path.replace(/[^/]*$/, "")}`);
    python.FS.writeFile(`${PACKAGES}/${path}`, content, { canOwn: true });
  }
  return python.pyimport("sequence_teach.site.host").start(JSON.stringify(contents), address, language, (part) => fetchNow(address, download(part)));
}

/** The page is told if it fails. */
function told<Result>(fetching: Promise<Result>): Promise<Result> {
  fetching.catch(() => tell({ kind: "not fetched" }));
  return fetching;
}

/** For an archive of the build's, which compresses nothing. Python's zipfile takes five times as long. */
function* filesInZip(archive: ArrayBuffer): Generator<[string, Uint8Array]> {
  const view = new DataView(archive);
  for (let at = 0; view.getUint32(at, true) === FILE_IN_ZIP; ) {
    const size = view.getUint32(at + 18, true), path = new Uint8Array(archive, at + 30, view.getUint16(at + 26, true));
    at += 30 + path.length + size;
    yield [new TextDecoder().decode(path), new Uint8Array(archive, at - size, size)];
  }
}

async function gunzipped(url: string, count: (bytes: number) => void): Promise<ArrayBuffer> {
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
function fetchNow(address: string, { path, size }: Gzipped): Uint8Array {
  tell({ kind: "fetching" });
  const request = new XMLHttpRequest();
  request.open("GET", address + path, false);
  request.responseType = "arraybuffer";
  try {
    request.send();
    // A host may answer with a page of its own for a file that it no longer has.
    if (request.response.byteLength === size) return new Uint8Array(request.response);
  } catch {
    // Offline, which is told below.
  }
  tell({ kind: "not fetched" });
  return new Uint8Array();
}

onmessage = async ({ data }: MessageEvent<ToWorker>) => {
  try {
    if ("start" in data) answer = await start(data.start, data.address, data.language);
    tell({ kind: "answer", json: "call" in data ? answer(data.call, data.files.map((file) => new Uint8Array(file))) : "" });
  } catch (error) {
    console.error(error);
    tell({ kind: "dead" });
  }
};
