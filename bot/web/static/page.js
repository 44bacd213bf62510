// Puts the server's parts into the page.

/** @param {string} id */
export function byId(id) {
  return /** @type {HTMLInputElement} */ (document.getElementById(id));
}

/** @type {Record<string, string>} What was last put in each part. */
const shown = {};

/** Half-typed text and the keyboard's place survive. @param {Record<string, string>} parts */
export function fill(parts) {
  for (const [id, html] of Object.entries(parts)) {
    if (shown[id] === html) continue;
    const [part, focused] = [byId(id), document.activeElement];
    const typed = [...part.querySelectorAll("input[id], textarea[id]")].map((field) => [
      field.id,
      byId(field.id).value,
    ]);
    const [hadFocus, scrolled] = [part.contains(focused), part.firstElementChild?.scrollLeft];
    part.innerHTML = shown[id] = html;
    for (const [field, value] of typed) if (byId(field)) byId(field).value = value;
    if (scrolled) part.firstElementChild?.scrollTo(scrolled, 0);
    if (hadFocus) ((focused?.id && byId(focused.id)) || byId("pages")).focus({ preventScroll: true });
    for (const time of part.querySelectorAll("time")) {
      time.textContent = new Date(time.dateTime).toLocaleString([], {
        weekday: "short",
        hour: "numeric",
        minute: "2-digit",
      });
    }
  }
}

let tasks = 0;

/** Tells screen readers when the page is waiting for the server. @param {number} change */
export function setBusy(change) {
  tasks += change;
  document.querySelector("main")?.setAttribute("aria-busy", String(tasks > 0));
}

let fading = 0;

/** Shows words over the map. @param {string} html @param {boolean} [fades] */
export function notify(html, fades = false) {
  clearTimeout(fading);
  fill({ notice: html });
  if (fades) fading = setTimeout(() => fill({ notice: "" }), 5000);
}

/** @param {string} name */
export function turnTo(name) {
  for (const tab of /** @type {NodeListOf<HTMLElement>} */ (document.querySelectorAll("[data-page]"))) {
    tab.ariaPressed = String(tab.dataset.page === name);
    byId(`${tab.dataset.page}-page`).hidden = tab.dataset.page !== name;
  }
  byId("pages").scrollTo(0, 0);
}

export function openPage() {
  return /** @type {HTMLElement} */ (document.querySelector("[data-page][aria-pressed=true]")).dataset.page ?? "";
}

/** @param {string} id */
export function isPressed(id) {
  return document.getElementById(id)?.ariaPressed === "true";
}
