import { baseUrl } from "./class-server";
import { xsrfHeader } from "./server.js";

/** Whether the server says that it has stopped the kernel of this page of the app view. */
export async function kernelIsGone(): Promise<boolean> {
  const { kernelId } = JSON.parse(document.getElementById("jupyter-config-data")?.textContent ?? "{}");
  const options = { headers: xsrfHeader(), cache: "no-store", redirect: "error", signal: AbortSignal.timeout(15_000) } as const;
  const reply = await fetch(`${baseUrl()}api/kernels/${kernelId}`, options).catch(() => {});
  return reply?.status === 404;
}
