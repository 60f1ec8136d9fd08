// A picked card lights its spaces before Python has answered. The canvas then takes over.

// These match the lit mark in drawing/board_art.py, in whose units a space is 64 across.
const LIT_PAPER = `x="2" y="2" width="60" height="59" rx="6" fill="#ffe98a"`;
const LIT_FRAME = `x="2.5" y="2.5" width="59" height="59" rx="6" fill="none" stroke="#ffb300" stroke-width="4.5"`;

export function earlyLights(board, hand) {
  const names = board.names;
  // The paper only darkens what is under it, so the printing shows, and a lit space looks no different.
  const paper = board.layer("sq-lights sq-lit-paper"), frames = board.layer("sq-lights");
  let screen;
  let picked; // a place in the hand, null for none, or undefined once Python has caught up
  let dragged;

  const drawing = (spaces, draw) => {
    const placed = spaces.map((space) => {
      const index = names.indexOf(space);
      return `<g transform="translate(${64 * (index % 10)} ${64 * Math.floor(index / 10)})">${draw(space)}</g>`;
    });
    return spaces.length ? `<svg viewBox="0 0 640 640">${placed.join("")}</svg>` : "";
  };
  const redraw = () => {
    const { targets, lit_chips: chips, spaces } = screen;
    const lit = (targets[dragged ?? picked] ?? []).filter((space) => spaces[space]?.mark !== "answer");
    if (lit.length || frames.firstChild) {
      paper.innerHTML = drawing(lit.filter((space) => !chips[space]), () => `<rect ${LIT_PAPER}/>`);
      frames.innerHTML = drawing(lit, (space) => (chips[space] ? `<svg width="64" height="64">${chips[space]}</svg>` : `<rect ${LIT_FRAME}/>`));
    }
    hand.querySelectorAll(".sq-card").forEach((card, place) => {
      card.setAttribute("aria-pressed", picked === undefined ? screen.picked.includes(place) : place === picked);
    });
  };
  // Where nothing lights, a pick may mean something else, so only Python can say what it does.
  const held = () => (!screen.targets.length ? null : picked === undefined ? screen.picked[0] ?? null : picked);

  return {
    held,
    pick(place) {
      if (!screen.targets.length) return;
      picked = place === held() ? null : place;
      redraw();
    },
    drag(place) {
      dragged = place;
      redraw();
    },
    show(latest, isAnswered) {
      screen = latest;
      if (isAnswered) picked = undefined;
      redraw();
    },
  };
}
