// Makes a live board or page into what a picture of it should show: nothing that asks to be pressed.
// Says whether it has anything to show.
(pane, { part, caption }) => {
  const all = (selector) => [...pane.querySelectorAll(selector)];
  const paragraph = (textContent, style) => Object.assign(document.createElement("p"), { textContent, style: `margin-top: var(--s2); ${style}` });
  const kind = pane.querySelector(".sq-table")?.dataset.kind;
  if (["notice", "poster", "reading"].includes(kind)) return false;
  if (kind === "menus" && !all(".sq-faces > *").length) return false;

  if (part) {
    const kept = all(part);
    if (!kept.length) throw new Error(`The page has no ${part}.`);
    for (const each of all(".sq-page *")) {
      const isKept = kept.some((one) => one.contains(each) || each.contains(one)) || each.closest(".sq-defs");
      if (!isKept) each.remove();
    }
    for (const fold of all("details")) Object.assign(fold, { name: "", open: true });
  }

  // A question's answers are part of the question.
  const answers = all(".sq-choices > .sq-answer").map((answer) => answer.textContent);
  if (answers.length) pane.querySelector(".sq-task").append(paragraph(answers.join("  ·  "), "font-weight: 400; white-space: pre-wrap"));

  // Controls and scores go. These buttons are pictures themselves, so they stay.
  const pictures = ".sq-card, .sq-faces > *, .sq-board *";
  const controls = "button, .sq-button, .sq-tool, select, input, textarea, span:has(> input), .sq-menu, .sq-badge, .sq-streak, .sq-foot, .sq-tab-row, .sq-tabs, .sq-status, .sq-lobby > details, .sq-saying";
  for (const control of all(controls)) if (!control.matches(pictures)) control.remove();
  for (const face of all(".sq-faces > *")) face.style = "border-color: transparent; background: none";
  for (const link of all("a")) link.style = "border: 0; color: inherit; text-decoration: none";

  pane.prepend(paragraph(caption, "margin: 0 0 var(--s2); padding-bottom: var(--s1); border-bottom: 1px solid var(--rule); color: var(--quiet); font-size: var(--lead); text-align: center"));
  return true;
}
