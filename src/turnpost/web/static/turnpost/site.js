// Optional conveniences. Every form works without them.
"use strict";

for (const select of document.querySelectorAll("[data-guess-zone]")) {
  const zone = Intl.DateTimeFormat().resolvedOptions().timeZone;
  if ([...select.options].some((option) => option.value === zone)) select.value = zone;
}

// <button type="button" data-copy="ID" hidden> copies the text of that element.
function offerCopying() {
  for (const button of document.querySelectorAll("[data-copy]")) button.hidden = !navigator.clipboard;
}
offerCopying();
document.addEventListener("htmx:afterSettle", offerCopying);
document.addEventListener("click", async ({ target }) => {
  if (!target.dataset?.copy) return;
  const source = document.getElementById(target.dataset.copy);
  await navigator.clipboard.writeText(source.value ?? source.textContent);
  target.textContent = "Copied";
});

// A post that typing.js or the browser has put back in its box has not been read yet.
addEventListener("load", () => {
  for (const box of document.querySelectorAll(".order-fields [name=text]")) {
    if (box.value !== box.defaultValue) htmx.trigger(box, "again");
  }
});

document.addEventListener("keydown", (event) => {
  if (event.key === "Enter" && (event.ctrlKey || event.metaKey) && event.target.matches("textarea")) {
    event.target.form?.requestSubmit();
  }
});

// A tap on the map adds to the order last worked on, without leaving the page and what is typed in it.
let workedOn;
let taps = Promise.resolve();
document.addEventListener("focusin", ({ target }) => (workedOn = target.closest(".order-fields") ?? workedOn));
document.addEventListener("click", (event) => {
  const link = event.target.closest("#map a[href$='#order']");
  const fields = workedOn ?? document.querySelector("#order .order-fields");
  if (!link || !fields || event.ctrlKey || event.metaKey) return;
  event.preventDefault();
  const [tapped] = new URL(link.getAttribute("href"), location).searchParams;
  taps = taps.then(() => sendTap(fields, tapped.join(" ")));
});

async function sendTap(fields, edit) {
  const reading = () => fields.querySelector(".reading");
  const send = () => htmx.ajax("POST", reading().dataset.address, { source: fields, values: { edit } });
  // The reading of what was typed a moment before may cut the first request off.
  await send().catch(send).catch(() => {});
  reading().tabIndex = -1;
  reading().focus({ preventScroll: true });
  reading().scrollIntoView({ block: "nearest" });
}

// A draft saved just after its post was sent would bring the post back as a draft.
let leaving = false;
document.addEventListener("submit", (event) => (leaving = !event.defaultPrevented));
document.addEventListener("input", () => (leaving = false));
document.addEventListener("click", () => (leaving = false));
document.addEventListener("htmx:beforeRequest", (event) => leaving && event.preventDefault());

document.addEventListener("htmx:afterRequest", ({ detail }) => {
  const isTurnedAway = detail.xhr.status === 403;
  document.getElementById("signed-out").hidden = !isTurnedAway;
  document.getElementById("offline").hidden = Boolean(detail.successful) || isTurnedAway;
});

// A swap that takes away the focused control gives the focus to its like, or else to the new part.
const likeness = ({ localName, id, name, value, textContent }) => id || [localName, name, value, textContent].join();
const focusedBefore = new WeakMap();
document.addEventListener("htmx:beforeSwap", ({ detail }) => {
  const focused = document.activeElement;
  if (detail.target.contains(focused)) focusedBefore.set(detail.xhr, likeness(focused));
});
document.addEventListener("htmx:afterSwap", ({ target, detail }) => {
  const isLost = () => document.activeElement === document.body;
  if (!focusedBefore.has(detail.xhr) || !isLost()) return;
  const controls = [...target.querySelectorAll("a, button, input, select, summary, textarea")];
  const like = controls.find((control) => likeness(control) === focusedBefore.get(detail.xhr));
  if (like?.closest("details") && !like.matches("summary")) like.closest("details").open = true;
  like?.focus();
  if (!isLost()) return;
  target.tabIndex = -1;
  target.focus();
});

// A screen reader is told the gist of a swapped part, marked data-announce, and not all its controls.
document.addEventListener("htmx:afterSwap", ({ target }) => {
  const gist = [...target.querySelectorAll("[data-announce]")].map((part) => part.textContent.trim());
  const announcer = document.getElementById("announcer");
  if (announcer.textContent !== gist.join("; ")) announcer.textContent = gist.join("; ");
});

// A skill's button writes its roll into the post, where the cursor is.
document.addEventListener("click", ({ target }) => {
  const text = target.dataset?.insert;
  if (!text) return;
  const box = target.form.querySelector("textarea");
  const space = /\S$/.test(box.value.slice(0, box.selectionEnd)) ? " " : "";
  box.setRangeText(space + text, box.selectionEnd, box.selectionEnd, "end");
  box.dispatchEvent(new Event("input", { bubbles: true }));
  box.focus();
});
