// Moves fighters and pins on the GM's map by dragging, tapping or keys. It only sends what the
// page's own forms can, and they work without it.
"use strict";
{
  const board = document.getElementById("map-board");
  const status = document.getElementById("map-status");
  const TOKENS = "[data-fighter], [data-fighters]";
  const SLACK = 6; // pixels that a finger may slip in a tap
  const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

  let held = null; // the token or place that is being moved
  let offset = [0, 0]; // how far, in the drawing's own units
  let drag = null; // the pointer that is down, and where it began
  let wasDragged = false;
  let isSaving = false;

  const isPlace = (element) => "place" in element.dataset;
  const namesOf = ({ dataset }) => (dataset.fighters ? JSON.parse(dataset.fighters) : [dataset.fighter]);
  const places = () => [...board.querySelectorAll("[data-place]")];
  const pictureBox = () => board.querySelector("[data-picture]")?.dataset.picture.split(" ").map(Number);
  const onPicture = (percent) => Math.min(Math.max(percent, 0), 100);
  const movable = (element) => element.closest(pictureBox() ? `${TOKENS}, [data-place]` : TOKENS);

  function hold(element) {
    release();
    held = element;
    held.classList.add("held");
  }

  function shiftTo(x, y) {
    offset = [x, y];
    held.setAttribute("transform", `translate(${x} ${y})`);
  }

  function markTarget(target) {
    for (const place of places()) place.classList.toggle("target", place === target);
  }

  function release() {
    held?.classList.remove("held", "dragged");
    held?.removeAttribute("transform");
    markTarget(null);
    [held, offset, status.textContent] = [null, [0, 0], ""];
  }

  // Where the held place's pin now is, in percent across and down the picture.
  function pinOfHeld() {
    const [left, top, width, height] = pictureBox();
    const shares = [(+held.dataset.x + offset[0] - left) / width, (+held.dataset.y + offset[1] - top) / height];
    return shares.map((share) => onPicture(Math.round(share * 1000) / 10));
  }

  function savePin() {
    const [across, down] = pinOfHeld();
    send([["do", "pin"], ["place", held.dataset.place], ["across", across], ["down", down]]);
  }

  function moveHeldTo(place) {
    if (!place) return release();
    send([["do", "move"], ["place", place.dataset.place], ...namesOf(held).map((name) => ["fighters", name])]);
  }

  // Only the map is replaced, so whatever is half typed in the forms stays.
  async function send(fields) {
    const { place, fighter, fighters } = held.dataset;
    // Each drawing comes with a token of its own, so the same move can be made again later.
    const token = board.querySelector("[name=csrfmiddlewaretoken]");
    const body = new URLSearchParams([[token.name, token.value], ...fields]);
    const hadFocus = board.contains(document.activeElement);
    let said = "That was not saved. Reload the page, and try again.";
    isSaving = true;
    try {
      const response = await fetch(location.pathname, { method: "POST", body });
      const page = new DOMParser().parseFromString(await response.text(), "text/html");
      const { scrollLeft, scrollTop } = board.querySelector(".drawing");
      board.replaceChildren(...page.getElementById("map-board").childNodes);
      board.querySelector(".drawing")?.scrollTo(scrollLeft, scrollTop);
      const notices = page.querySelectorAll("main > p.notice, main > .notice.error > p:not(:last-child)");
      said = [...notices].map((notice) => notice.textContent).join(" ");
    } catch {
      // The network failed, or the answer was another page, such as the one for signing in.
    }
    isSaving = false;
    release();
    status.textContent = said;
    const first = fighter ?? (fighters && JSON.parse(fighters)[0]);
    const same = (each) => (place ? each.dataset.place === place : !isPlace(each) && namesOf(each).includes(first));
    if (hadFocus) [...board.querySelectorAll(`${TOKENS}, [data-place]`)].find(same)?.focus({ preventScroll: true });
  }

  // Dragging

  const pointOf = ({ clientX, clientY }) =>
    new DOMPoint(clientX, clientY).matrixTransform(board.querySelector("svg").getScreenCTM().inverse());

  // It looks through tokens, which are drawn over their places.
  function placeUnder({ clientX, clientY }) {
    const under = document.elementsFromPoint(clientX, clientY);
    return under.map((element) => element.closest("#map-board [data-place]")).find(Boolean);
  }

  board.addEventListener("pointerdown", (event) => {
    const element = event.isPrimary && event.button === 0 && !isSaving && movable(event.target);
    drag = element ? { element, x: event.clientX, y: event.clientY, from: pointOf(event), place: placeUnder(event) } : null;
    wasDragged = false;
  });

  document.addEventListener("pointermove", (event) => {
    if (!drag || !event.isPrimary) return;
    if (!wasDragged && Math.hypot(event.clientX - drag.x, event.clientY - drag.y) < SLACK) return;
    if (!wasDragged) hold(drag.element);
    wasDragged = true;
    held.classList.add("dragged");
    const point = pointOf(event);
    shiftTo(point.x - drag.from.x, point.y - drag.from.y);
    if (!isPlace(held)) markTarget(placeUnder(event));
  });

  document.addEventListener("pointerup", (event) => {
    if (drag && wasDragged) {
      const target = placeUnder(event);
      if (isPlace(held)) savePin();
      else moveHeldTo(target === drag.place ? null : target);
    }
    drag = null;
  });

  function cancel() {
    drag = null;
    if (!isSaving) release();
  }

  // Otherwise the browser drags the link, or scrolls the page under the finger.
  board.addEventListener("dragstart", (event) => event.preventDefault());
  board.addEventListener("touchmove", (event) => drag && event.preventDefault(), { passive: false });

  // Tapping, which the Enter key does too

  board.addEventListener("click", (event) => {
    const [token, place] = [TOKENS, "[data-place]"].map((kind) => event.target.closest(kind));
    const endsADrag = wasDragged && event.detail > 0;
    if (!(token || (place && (held || endsADrag || isSaving)))) return;
    event.preventDefault();
    if (endsADrag || isSaving) return;
    if (token === held) release();
    else if (token) {
      hold(token);
      status.textContent = `Now choose a place for ${namesOf(token).join(", ")}.`;
    } else if (isPlace(held)) savePin();
    else moveHeldTo(place);
  });

  // Arrow keys move a pin, or go from place to place with a fighter in hand.

  board.addEventListener("keydown", (event) => {
    const [arrow, place] = [ARROWS[event.key], event.target.closest("[data-place]")];
    if (!arrow || isSaving || event.altKey || event.metaKey) return;
    if (held && !isPlace(held)) {
      const all = places();
      const here = all.findIndex((each) => (place ? each === place : each.dataset.place === held.dataset.at));
      all.at((here + arrow[0] + arrow[1]) % all.length).focus();
    } else if (place && pictureBox()) {
      if (held !== place) hold(place);
      const [left, top, width, height] = pictureBox();
      const stride = event.shiftKey ? 10 : 2;
      const [across, down] = pinOfHeld().map((share, axis) => onPicture(Math.round(share) + arrow[axis] * stride));
      shiftTo(left + (across * width) / 100 - held.dataset.x, top + (down * height) / 100 - held.dataset.y);
      status.textContent = `${across}% across and ${down}% down. Press Enter to keep it there.`;
    } else return;
    event.preventDefault();
  });

  if (status) {
    document.getElementById("map-help").hidden = false;
    document.addEventListener("pointercancel", cancel);
    document.addEventListener("keydown", (event) => event.key === "Escape" && cancel());
  }
}
