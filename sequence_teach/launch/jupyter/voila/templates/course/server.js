// Whether a reload would find the server. Without one it would leave the browser's error page.
async function serverAnswers(baseUrl) {
  // JupyterHub refuses the question unless the cookie is echoed.
  const headers = { "X-XSRFToken": document.cookie.match(/\b_xsrf=([^;]*)/)?.[1] ?? "" };
  const options = { headers, cache: "no-store", redirect: "error", signal: AbortSignal.timeout(15_000) };
  const reply = await fetch(`${baseUrl}api/status`, options).catch(() => {});
  return Boolean(reply?.ok);
}
