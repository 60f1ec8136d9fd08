import type { ClassServer } from "../host";
import { askedFor } from "../tab.js";
import { xsrfHeader } from "./server.js";

export function baseUrl(): string {
  return JSON.parse(document.getElementById("jupyter-config-data")?.textContent ?? "{}").baseUrl ?? "/";
}

export function classServer(): ClassServer {
  const home = new URL(baseUrl(), location.href).href;
  return {
    home,
    folder: askedFor().pathname.match(/\/(?:voila\/render|tree)\/(.*\/)/)?.[1] ?? "",
    post: (path, body, signal) => fetch(home + path, { method: "POST", body, headers: xsrfHeader(), redirect: "error", signal }),
  };
}
