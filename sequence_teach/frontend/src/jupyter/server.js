// JupyterHub refuses any request unless the cookie is echoed.
export const xsrfHeader = () => ({ "X-XSRFToken": document.cookie.match(/\b_xsrf=([^;]*)/)?.[1] ?? "" });

// Whether a reload would find the server. Without one it would leave the browser's error page.
export async function serverAnswers(baseUrl) {
  const options = { headers: xsrfHeader(), cache: "no-store", redirect: "error", signal: AbortSignal.timeout(15_000) };
  const reply = await fetch(`${baseUrl}api/status`, options).catch(() => {});
  return Boolean(reply?.ok);
}
