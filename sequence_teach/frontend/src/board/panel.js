// The parts of the panel. Each turns a piece of the screen into elements.
// Words always go in as text; only our own artwork and lessons are set as markup.

import { make } from "../dom";

// A card in a sentence looks like a card, and "c5-g5" is never split across lines.
function words(text) {
  return text.split(/((?:10|[2-9JQKA])[♠♥♦♣]|\b[a-j]\d+-[a-j]\d+\b)/).map((part, index) => {
    if (index % 2 === 0) return part;
    if (part.includes("-")) return make("span", { class: "sq-line" }, part);
    return make("span", { class: /[♥♦]/.test(part) ? "sq-name sq-red" : "sq-name" }, part);
  });
}

export function panelParts(chips, send, choose) {
  const chip = (side) => side && make("span", { class: "sq-chip", innerHTML: chips[side] });

  const button = ({ action, label, primary, enabled, side }) =>
    make(
      "button",
      {
        class: primary && !side ? "sq-button sq-primary" : "sq-button",
        "aria-pressed": side ? primary : undefined,
        "data-key": action,
        // Not `disabled`: that would drop the keyboard's focus.
        "aria-disabled": !enabled,
        onclick: () => enabled && send("press", action),
      },
      chip(side),
      words(label),
    );

  const mode = ({ action, label, primary }) =>
    make("button", { "data-key": action, "aria-pressed": primary, onclick: () => send("press", action) }, label);

  const dot = ({ button: { action }, state, current }, index) =>
    make(
      "button",
      {
        class: "sq-dot",
        "data-key": action,
        "data-state": state,
        "aria-current": current,
        "aria-label": `Exercise ${index + 1}, ${state}`,
        onclick: () => send("press", action),
      },
      { solved: "✓", missed: "✕" }[state] ?? `${index + 1}`,
    );

  const badge = ({ side, text, active, face }) =>
    make("div", { class: "sq-badge", "aria-current": active },
      face ? make("span", { class: "sq-chip sq-face", innerHTML: face }) : chip(side),
      make("span", {}, words(text)));

  const card = ({ picked, pointed }) => ({ name, picture }, place) =>
    make("button", {
      class: pointed.includes(place) ? "sq-card sq-pointed" : "sq-card",
      "data-key": `card ${place}`,
      "aria-label": name,
      "aria-pressed": picked.includes(place),
      innerHTML: picture,
      onclick: () => send("pick", place),
    });

  const menu = ({ name, label, options, value, side }, index, menus) =>
    make(
      "label",
      { class: side && !menus[index - 1]?.side ? "sq-menu sq-first-seat" : "sq-menu" },
      make("span", {}, chip(side), label),
      make(
        "select",
        { "data-key": name, onchange: (event) => choose(`${name}=${event.target.value}`) },
        options.map(([key, text]) => make("option", { value: key, selected: key === value ? "" : undefined }, text)),
      ),
    );

  // Enter is handled here because JupyterLab would take it for itself.
  const entry = ({ name, label, value, longest, as_typed }) => {
    const report = ({ target }) => choose(`${name}=${target.value}`);
    const onkeydown = (event) => {
      if (event.key !== "Enter" || event.isComposing) return;
      event.preventDefault();
      event.stopPropagation();
      report(event);
    };
    const input = make("input", { "data-key": name, value, maxlength: longest, autocomplete: "off", [as_typed ? "oninput" : "onchange"]: report, onkeydown });
    return make("label", { class: "sq-menu" }, make("span", {}, label), input);
  };

  const gone = (counts) =>
    make(
      "div",
      { class: "sq-gone" },
      Object.entries(counts).map(([name, count]) =>
        make(
          "span",
          { role: "img", "aria-label": `${name}: ${count} of 2 gone`, "data-gone": count, class: /[♥♦]/.test(name) ? "sq-red" : "" },
          name,
        ),
      ),
    );

  const tabs = (all, open, turnTo) => {
    const { rows, gone: counts, title } = all.find((tab) => tab.title === open) ?? all[0];
    const tab = (each) =>
      make("button", { "data-key": each.title, "aria-pressed": each.title === title, onclick: () => turnTo(each.title) }, each.title);
    return [
      make("div", { class: "sq-tab-row" }, all.map(tab)),
      make(
        "div",
        { class: "sq-tab", tabindex: 0, role: "group", "aria-label": title, "data-key": "tab" },
        counts && gone(counts),
        rows.map((row) => (row.side ? badge(row) : make("p", {}, words(row)))),
      ),
    ];
  };

  const download = ([label, name, text]) =>
    make("a", { class: "sq-button", download: name, href: `data:text/plain;charset=utf-8,${encodeURIComponent(text)}` }, label);

  // The line is stretched to fit. The dots and words are not part of it, so they keep their shape.
  const graph = ({ steps, even, labels, summary }) => {
    const x = (index) => (100 * (index + 0.5)) / steps.length, y = (chance) => 100 - 100 * chance;
    const line = steps.map(({ before, after }, index) => `${x(index)},${y(before)} ${x(index)},${y(after)}`).join(" ");
    const picture = `<svg viewBox="0 0 100 100" preserveAspectRatio="none"><polygon points="${x(0)},${y(even)} ${line} ${x(steps.length - 1)},${y(even)}"/><path d="M0,${y(even)}H100"/><polyline points="${line}"/></svg>`;
    const column = ({ button: { action }, after, flag, current }) =>
      make("div", { "data-current": current, onclick: () => send("press", action) },
        flag && make("button", { "data-key": action, "aria-label": flag, title: flag, style: `top:${y(after)}%` }));
    return [
      make("div", { class: "sq-axis", "aria-hidden": true }, [1, even, 0].map((chance, index) => make("span", { style: `top:${y(chance)}%` }, labels[index]))),
      make("div", { class: "sq-plot" },
        make("div", { role: "img", "aria-label": summary, innerHTML: picture }),
        make("div", { class: "sq-steps" }, steps.map(column))),
    ];
  };

  // For each region: the fields of the screen that it shows, and how.
  return {
    modes: [["modes"], (s) => s.modes.map(mode)],
    head: [["title", "dots", "badges", "learner", "status", "banner", "aside"], (s) => [
      s.banner && make("div", { class: "sq-banner" }, make("bdi", {}, s.banner[0]), make("span", {}, s.banner[1])),
      s.title && make("div", { class: "sq-title" }, s.title),
      s.aside && make("button", { class: "sq-aside", "data-key": s.aside.action, onclick: () => send("press", s.aside.action) }, s.aside.label),
      s.learner && !s.banner && make("div", { class: "sq-who" }, s.learner),
      s.status && make("div", { class: "sq-status" }, s.status),
      s.dots.length > 0 && make("div", { class: "sq-dots" }, s.dots.map(dot)),
      s.badges.map(badge),
    ]],
    task: [["task"], (s) => words(s.task)],
    reading: [["reading"], (s) => s.reading && make("div", { innerHTML: s.reading })],
    cheer: [["cheer"], (s) => s.cheer && make("span", { "aria-hidden": true }, s.cheer)],
    // Rebuilt on every reply, so that a menu never goes on showing a choice that Python didn't keep.
    menus: [["menus", "reply"], (s) => s.menus.map(menu)],
    // Not rebuilt when a value changes, which would lose what is being typed in the next box.
    entries: [["boxes"], (s) => s.entries.map(entry)],
    graph: [["graph"], (s) => s.graph && graph(s.graph)],
    hand: [["hand", "picked", "pointed", "curtain", "hand_label"], (s) =>
      s.curtain
        ? make("div", { class: "sq-curtain" }, s.curtain)
        : s.hand.length > 0 && [
            make("div", { class: "sq-label" }, s.hand_label),
            make("div", { class: "sq-cards" }, s.hand.map(card(s))),
          ]],
    choices: [["choices"], (s) => s.choices.map(button)],
    note: [["note", "stars", "link", "pointing"], (s) => [
      s.note.text && make(
        "p",
        { "data-tone": s.note.tone },
        make("span", { class: "sq-said" }, words(s.note.text)),
        s.stars && make("span", { class: "sq-stars", role: "img", "aria-label": `${s.stars} of 3 stars` }, "★".repeat(s.stars).padEnd(3, "☆")),
        s.link && make("a", { href: s.link[1] }, s.link[0]),
      ),
      s.pointing && make("span", { class: "sq-spoken" }, s.pointing),
    ]],
    tabs: [["tabs", "open"], (s) => s.tabs.length > 0 && tabs(s.tabs, s.open, s.choose)],
    buttons: [["buttons", "download", "onward"], (s) => [
      s.onward && make("a", { class: "sq-button", href: s.onward[1] }, s.onward[0]),
      s.download && download(s.download),
      s.buttons.map(button),
    ]],
  };
}
