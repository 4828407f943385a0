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
