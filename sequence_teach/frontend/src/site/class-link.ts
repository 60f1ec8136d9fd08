// A class's short link, SITE#c=SERVER/SECRET, which classroom/short_links.py writes and explains.

const MARK = "#c=";
// The secret is 16 bytes in base64url. After it may come a sentence's punctuation, or a query that some platform has added.
const WHOLE = /^([^?&]+\/)([\w-]{21}[AQgw])[/.,;!)]*([?&].*)?$/;

/** The assignment page that a short link stands for. If the link is damaged, that page says so. */
export function longLink(url: URL): URL | undefined {
  if (!url.hash.startsWith(MARK)) return undefined;
  const [, server, secret] = WHOLE.exec(url.hash.slice(MARK.length)) ?? [];
  const link = new URL("assignment.html", url), code = url.searchParams.get("code");
  if (code) link.searchParams.set("code", code);
  link.searchParams.set("class", server && secret ? `${homeOf(server)}sequence-class/${hexOf(secret)}` : url.hash.slice(1));
  return link;
}

function homeOf(server: string): string {
  if (/^https?:\/\//.test(server)) return server;
  const [, member, user] = /^([a-z\d-]+)\/(.+)$/.exec(server) ?? [];
  if (!member) return `https://${server}`;
  return member === "g" ? `https://notebooks.gesis.org/binder/jupyter/user/${user}` : `https://hub.${member}.mybinder.org/user/${user}`;
}

function hexOf(base64url: string): string {
  const bytes = atob(base64url.replaceAll("-", "+").replaceAll("_", "/"));
  return [...bytes].map((byte) => byte.charCodeAt(0).toString(16).padStart(2, "0")).join("");
}
