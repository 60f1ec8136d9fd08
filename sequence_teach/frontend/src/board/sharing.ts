// A link to send to friends, with its QR code.

import { make, type Children } from "../dom";
import { _ } from "../language";
import type { Sharing } from "../messages";

export function sharingParts({ link, picture }: Sharing): Children {
  const box = make("input", { "data-key": "table link", "aria-label": _("The table's link"), readonly: "", value: link, onfocus: () => box.select() });
  const copy = make("button", { class: "sq-button", "data-key": "copy link", "aria-live": "polite", onclick() {
    box.select();
    // The newer clipboard API asks for permission in some browsers.
    copy.textContent = document.execCommand("copy") ? _("Copied") : _("Press Ctrl+C");
  } }, _("Copy link"));
  const send = "share" in navigator &&
    make("button", { class: "sq-button", "data-key": "send link", onclick: () => navigator.share({ url: link }).catch(() => {}) }, _("Send link"));
  return [
    make("div", { class: "sq-table-code", role: "img", "aria-label": _("The link as a QR code"), innerHTML: picture }),
    make("div", { class: "sq-menu" }, send, copy, box),
  ];
}
