// The table. It knows no rules: it shows what the server sends, and passes taps and orders back.
import { TableMap } from "./map.js";
import { byId, fill, isPressed, notify, openPage, setBusy, turnTo } from "./page.js";
import { follow, forgetSeat, latest, look, post, Refusal } from "./server.js";
import { useTheme } from "./theme.js";

/** @typedef {import("./board.js").Point} Point */

const isLocal = "local" in document.body.dataset;
const [RETRY, DOUBLE_TAP] = [2000, 400];
const FETCHED_PAGES = ["forces", "log", "rules"];
const [latestState, latestTap, latestPage] = [
  latest("state"),
  latest("tap"),
  Object.fromEntries(FETCHED_PAGES.map((name) => [name, latest(name)])),
];
/** @type {{at: number | null, side: string}} Which moment is shown, and through whose eyes. */
const eyes = { at: null, side: "" };
/** @type {{version: string, step: number, basis: string, last: number, orders: boolean, edits: boolean, othersTurn: boolean} | null} */
let state = null;
let isActing = false;
/** The version that the server last announced. */
let announced = "";
let stopFollowing = () => {};
let retrying = 0;
/** What the selected units point at. @type {{pieces?: string[], point?: Point}} */
let aim = {};
let lastTap = { x: 0, y: 0, timeStamp: -DOUBLE_TAP };
/** @type {TableMap} */
const map = new TableMap(byId("board"), () => state && attempt(() => map.redraw(eyes)));

/** @param {() => Promise<unknown>} work */
async function attempt(work) {
  setBusy(+1);
  try {
    await work();
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    if (error.isSignedOut) signOut();
    if (error.isUnseated) clearTable();
    if (error.isCutOff) {
      clearTimeout(retrying);
      retrying = setTimeout(connect, RETRY);
    }
    if (!(error.isSignedOut && isLocal)) notify(error.message);
  } finally {
    setBusy(-1);
  }
}

function signOut() {
  clearTable();
  if (isLocal) {
    setBusy(+1);
    location.replace("curtain");
  }
}

function clearTable() {
  stopFollowing();
  state = null;
  for (const layer of Object.values(map.layers)) layer.replaceChildren();
  fill(
    Object.fromEntries(
      ["chips", "story", "pick", "orders", "actions", "sheet", ...FETCHED_PAGES].map((id) => [id, ""]),
    ),
  );
}

/** @param {boolean} [isOwnAct] A change to one's own draft leaves the ground as it is. */
async function refresh(isOwnAct = false) {
  const [before, now] = [state, await latestState(eyes)];
  if (!now) return;
  state = now;
  // After a rewind, the moment that was being looked back at may be the present.
  if (now.at === now.last) eyes.at = null;
  document.title = `${now.title} · Maproom`;
  fill(now.parts);
  Object.assign(byId("slider"), { max: now.last, value: now.at, disabled: !now.last });
  Object.assign(map, { table: now.table, closest: now.closest });
  map.svg.setAttribute("aria-label", now.alt);
  if (before?.step !== now.step) {
    unselect();
    if (eyes.at === null) map.fit(now.focus);
    if (openPage() === "orders" && !now.edits) turnTo("story");
    if (!before && now.edits) turnTo("orders");
  }
  markChips();
  attempt(() => Promise.all([map.redraw(eyes), showPage(openPage())]));
  if (!isOwnAct || now.edits || before?.step !== now.step) attempt(() => map.redrawGround(eyes));
}

/** An act refreshes the page itself, so news waits for it to end. @param {string} version */
function hear(version) {
  announced = version;
  if (!isActing && version !== state?.version) attempt(refresh);
}

/** @param {string} name */
async function showPage(name) {
  if (name !== openPage()) turnTo(name);
  const reply = await latestPage[name]?.(eyes);
  if (reply) fill(reply.parts);
}

function unselect() {
  Object.assign(map, { units: [], labels: [], mark: null, line: null });
  fill({ pick: "" });
}

function markChips() {
  for (const chip of /** @type {NodeListOf<HTMLElement>} */ (document.querySelectorAll(".chips [data-units]"))) {
    chip.ariaPressed = String(
      JSON.parse(chip.dataset.units ?? "").every((/** @type {string} */ unit) => map.units.includes(unit)),
    );
  }
}

/** @param {{units?: string[], pieces?: string[], point?: Point, how?: string}} ask */
async function tap(ask) {
  const reply = await latestTap({ ...eyes, units: map.units, ...ask });
  if (!reply) return;
  const isNew = String(reply.units) !== String(map.units);
  Object.assign(map, { units: reply.units, labels: reply.labels, mark: reply.mark, line: null });
  aim = reply.mark ? { pieces: ask.pieces, point: ask.point } : {};
  fill(reply.parts);
  turnTo("orders");
  markChips();
  map.drawMarks();
  if (reply.centre && !ask.point) map.reveal(reply.centre);
  if (isNew) await map.redraw(eyes);
}

/**
 * Returns whether it was done.
 * @param {{act?: string, text?: string, side?: string, pieces?: string[], point?: Point}} what
 * @param {boolean} adds Whether the same units have more to order, so that they stay selected.
 */
async function act(what, adds = false) {
  const [before, wasOrdering] = [state, map.units.length > 0];
  let isDone = false;
  if (isActing || !before) return isDone;
  isActing = true;
  announced = "";
  await attempt(async () => {
    notify((await post("act", { ...what, step: before.step, basis: before.basis })).parts.notice, true);
    isDone = true;
  });
  await attempt(async () => {
    const next = { units: map.units, ...(adds ? aim : { how: "next" }) };
    if (isDone) unselect();
    await refresh(isDone);
    if (isDone && isLocal && state?.othersTurn && ["ready", "approve", "send back"].includes(what.act ?? "")) signOut();
    else if (isDone && state?.orders && wasOrdering && what.act === "order") await tap(next);
    else if (isDone && what.act === "suggest") turnTo("orders");
  });
  isActing = false;
  if (announced && state) hear(announced);
  return isDone;
}

/** @param {string} unit */
async function showSheet(unit) {
  const reply = await look("sheet", { ...eyes, units: [unit] });
  fill(reply.parts);
  const image = byId("sheet").querySelector("img");
  URL.revokeObjectURL(image?.src ?? "");
  if (image) image.src = URL.createObjectURL(reply.picture);
  document.querySelector("dialog")?.showModal();
}

/** @param {Partial<typeof eyes>} change */
function lookThrough(change) {
  Object.assign(eyes, change);
  unselect();
  return attempt(refresh);
}

/** @param {HTMLElement} button @param {boolean} isAdding */
async function press({ id, dataset }, isAdding) {
  if (dataset.act) await act({ act: dataset.act, text: dataset.text }, "adds" in dataset);
  else if (dataset.page) await showPage(dataset.page);
  else if (dataset.sheet) await showSheet(dataset.sheet);
  else if (dataset.how) await tap({ units: "keep" in dataset ? map.units : [], how: dataset.how });
  else if (dataset.units) await tap({ pieces: JSON.parse(dataset.units), how: isAdding ? "several" : "" });
  else if (id === "several" || id === "ruler") byId(id).ariaPressed = String(!isPressed(id));
  else if (id === "present") await lookThrough({ at: null });
  else if (id === "revoke") await post("revoke").then(() => refresh());
  byId("board").classList.toggle("measuring", isPressed("ruler"));
}

map.onTap = (point, isAdding) => {
  const how = isAdding || isPressed("several") ? "several" : "";
  notify("");
  if (state) attempt(() => tap({ point, pieces: map.pieceAt(point)?.labels ?? [], how }));
};

map.onGrab = (start) => {
  const piece = state?.edits && !isPressed("ruler") ? map.pieceAt(start) : undefined;
  if (!piece && !isPressed("ruler")) return null;
  const draw = (/** @type {Point | null} */ at) =>
    Object.assign(map, { mark: at, line: at && [start, at] }).drawMarks();
  return {
    move: draw,
    end(point) {
      draw(piece ? null : point);
      if (point && piece) act({ act: "edit", pieces: piece.labels, point });
      else if (point) attempt(async () => notify((await look("measure", { ...eyes, start, point })).parts.notice));
    },
  };
};

/** After an act another button is soon under the finger, such as Not ready in place of Ready. @param {MouseEvent} event */
function isSecondTap({ x, y, timeStamp, detail }) {
  const before = lastTap;
  lastTap = { x, y, timeStamp };
  return detail > 0 && timeStamp - before.timeStamp < DOUBLE_TAP && Math.hypot(x - before.x, y - before.y) < 20;
}

document.addEventListener("click", (event) => {
  const button = /** @type {HTMLElement} */ (event.target).closest("button[type=button]");
  if (button?.matches("[data-act]:not(#undo)") && isSecondTap(event)) return;
  if (button instanceof HTMLElement) attempt(() => press(button, event.shiftKey || isPressed("several")));
  else if (byId("notice").contains(/** @type {Node} */ (event.target))) notify("");
});

document.addEventListener("submit", async (event) => {
  const form = /** @type {HTMLFormElement} */ (event.target);
  if (!form.dataset.act) return;
  event.preventDefault();
  const { id, value } = /** @type {HTMLInputElement} */ (form.elements.namedItem("text"));
  if ((await act({ ...form.dataset, text: value })) && byId(id)?.value === value) byId(id).value = "";
});

document.addEventListener("input", ({ target }) => {
  const at = Number(byId("slider").value);
  if (target === byId("slider")) lookThrough({ at: at === state?.last ? null : at });
  else if (target === byId("side")) lookThrough({ side: byId("side").value });
});

for (const name of ["pointerover", "focusin"]) {
  byId("pick").addEventListener(name, ({ target }) => {
    const at = /** @type {HTMLElement} */ (target).closest("button")?.dataset.at;
    if (at) Object.assign(map, { mark: JSON.parse(at) }).drawMarks();
  });
}

/** Signs in if the address holds a link, and catches up. It is tried again until the server answers. */
async function connect() {
  const token = location.hash.slice(1);
  clearTimeout(retrying);
  stopFollowing();
  await attempt(async () => {
    if (token) {
      // A link that has expired does no harm to a session that has not.
      await post("enter", { token }).catch((error) => (error.isSignedOut ? null : Promise.reject(error)));
      history.replaceState(null, "", location.pathname);
      Object.assign(eyes, { at: null, side: "" });
      forgetSeat();
    }
    await refresh();
    notify("");
    stopFollowing();
    stopFollowing = follow(hear);
  });
}

window.addEventListener("hashchange", connect);
// A page that the Back button brings out of memory may be that of whoever sat here before.
window.addEventListener("pageshow", (event) => event.persisted && location.reload());
map.useTools();
useTheme();
connect();
