// A map that can be dragged, pinched, scrolled and moved by keys. Its y points up, as a scene's does.

/** @typedef {[number, number]} Point */
/** @typedef {[number, number, number, number]} Box Left, bottom, right, top. */
/** @typedef {{move(at: Point): void, end(at: Point | null): void}} Drag `end` gets null if it is called off. */

const SLOP = 8;
const MARGIN = 16;
const STEP = 1.4;
/** @type {Record<string, Point>} */
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, 1], ArrowDown: [0, -1] };

/** @param {string} name @param {Record<string, string | number>} attributes */
export function shape(name, attributes = {}) {
  const element = document.createElementNS("http://www.w3.org/2000/svg", name);
  for (const [key, value] of Object.entries(attributes)) element.setAttribute(key, String(value));
  return element;
}

export class Board {
  /** @type {Point} */ centre = [0, 0];
  /** Screen pixels to one of the map's units. */ scale = 1;
  /** @type {Box} */ table = [0, 0, 1, 1];
  /** The least width that it may show. */ closest = 0.1;
  /** @type {(at: Point, adding: boolean) => void} */ onTap = () => {};
  /** @type {(at: Point) => Drag | null} What a drag from here does, if not to move the map. */ onGrab = () => null;
  onMove = () => {};
  svg = shape("svg", { role: "img", "aria-label": "The map" });
  layers = { ground: shape("g"), map: shape("g"), marks: shape("g") };
  /** @type {Map<number, Point>} */ #fingers = new Map();
  /** @type {{start: Point, moved: boolean, drag: Drag | null} | null} */ #press = null;

  /** @param {HTMLElement} element */
  constructor(element) {
    this.element = element;
    this.svg.append(...Object.values(this.layers));
    element.append(this.svg);
    element.addEventListener("pointerdown", (event) => this.#down(event));
    element.addEventListener("pointermove", (event) => this.#move(event));
    element.addEventListener("pointerup", (event) => this.#up(event));
    element.addEventListener("pointercancel", (event) => this.#up(event));
    element.addEventListener("keydown", (event) => this.#key(event));
    element.addEventListener("wheel", (event) => {
      event.preventDefault();
      this.zoom(Math.exp(-event.deltaY / (event.ctrlKey || event.deltaMode ? 60 : 500)), this.#at([event.x, event.y]));
    });
    new ResizeObserver(() => this.show(this.centre, this.scale)).observe(element);
  }

  /** @returns {Box} What is on the screen. */
  get box() {
    const [x, y] = this.centre;
    const [across, up] = [this.element.clientWidth / 2 / this.scale, this.element.clientHeight / 2 / this.scale];
    return [x - across, y - up, x + across, y + up];
  }

  /** @param {Box} box */
  fit(box) {
    this.#showFilled([(box[0] + box[2]) / 2, (box[1] + box[3]) / 2], this.#allowed(this.#fitting(box)));
  }

  /** Brings a point onto the screen. @param {Point} at */
  reveal(at) {
    const [left, bottom, right, top] = this.box;
    const [across, up] = [Math.abs(at[0] - this.centre[0]), Math.abs(at[1] - this.centre[1])];
    if (across > (right - left) * 0.4 || up > (top - bottom) * 0.4) this.#showFilled(at, this.scale);
  }

  /** @param {number} times @param {Point} about */
  zoom(times, about = this.centre) {
    const scale = this.#allowed(this.scale * times);
    const share = this.scale / scale;
    this.show([about[0] + (this.centre[0] - about[0]) * share, about[1] + (this.centre[1] - about[1]) * share], scale);
  }

  /** @param {Point} centre @param {number} scale */
  show(centre, scale) {
    if (!this.element.clientWidth || !this.element.clientHeight) return;
    const [left, bottom, right, top] = this.table;
    this.scale = this.#allowed(scale);
    this.centre = [Math.min(Math.max(centre[0], left), right), Math.min(Math.max(centre[1], bottom), top)];
    const box = this.box;
    this.svg.setAttribute("viewBox", [box[0], -box[3], box[2] - box[0], box[3] - box[1]].join(" "));
    this.onMove();
  }

  /** The old picture stays until the new one can be drawn. @param {"ground" | "map"} name @param {string} href @param {Box} box */
  lay(name, href, [left, bottom, right, top]) {
    const image = shape("image", {
      href,
      x: left,
      y: -top,
      width: right - left,
      height: top - bottom,
      preserveAspectRatio: "none",
    });
    image.addEventListener("load", () => {
      while (image.previousElementSibling) {
        URL.revokeObjectURL(image.previousElementSibling.getAttribute("href") ?? "");
        image.previousElementSibling.remove();
      }
    });
    this.layers[name].append(image);
  }

  /** As near to this centre as wastes no screen on what is off the table. @param {Point} centre @param {number} scale */
  #showFilled(centre, scale) {
    const [x, y] = [this.element.clientWidth, this.element.clientHeight].map((pixels, axis) => {
      const [low, high, half] = [this.table[axis], this.table[axis + 2], (pixels / 2 - MARGIN) / scale];
      return high - low < 2 * half ? (low + high) / 2 : Math.min(Math.max(centre[axis], low + half), high - half);
    });
    this.show([x, y], scale);
  }

  /** @param {Box} box */
  #fitting([left, bottom, right, top]) {
    return 0.96 * Math.min(this.element.clientWidth / (right - left), this.element.clientHeight / (top - bottom));
  }

  /** @param {number} scale */
  #allowed(scale) {
    return Math.max(Math.min(scale, this.element.clientWidth / this.closest), this.#fitting(this.table) * 0.8);
  }

  /** @param {Point} onScreen @returns {Point} */
  #at([x, y]) {
    const [rect, box] = [this.element.getBoundingClientRect(), this.box];
    return [box[0] + (x - rect.left) / this.scale, box[3] - (y - rect.top) / this.scale];
  }

  /** @param {PointerEvent} event */
  #down(event) {
    if (event.button) return;
    this.element.setPointerCapture(event.pointerId);
    this.#fingers.set(event.pointerId, [event.x, event.y]);
    this.#press?.drag?.end(null);
    const isAlone = this.#fingers.size === 1;
    this.#press = {
      start: [event.x, event.y],
      moved: !isAlone,
      drag: isAlone ? this.onGrab(this.#at([event.x, event.y])) : null,
    };
  }

  /** @param {PointerEvent} event */
  #move(event) {
    const [press, from] = [this.#press, this.#fingers.get(event.pointerId)];
    if (!press || !from) return;
    press.moved ||= Math.hypot(event.x - press.start[0], event.y - press.start[1]) > SLOP;
    if (!press.moved) return;
    this.#fingers.set(event.pointerId, [event.x, event.y]);
    const other = [...this.#fingers].find(([id]) => id !== event.pointerId)?.[1];
    if (press.drag) {
      press.drag.move(this.#at([event.x, event.y]));
    } else if (other) {
      const apart = (/** @type {Point} */ at) => Math.hypot(at[0] - other[0], at[1] - other[1]) || 1;
      this.zoom(apart([event.x, event.y]) / apart(from), this.#at(other));
    } else {
      this.show(
        [this.centre[0] - (event.x - from[0]) / this.scale, this.centre[1] + (event.y - from[1]) / this.scale],
        this.scale,
      );
    }
  }

  /** @param {PointerEvent} event */
  #up(event) {
    const [press, at, isDone] = [this.#press, this.#at([event.x, event.y]), event.type === "pointerup"];
    if (!this.#fingers.delete(event.pointerId) || this.#fingers.size || !press) return;
    this.#press = null;
    press.drag?.end(press.moved && isDone ? at : null);
    if (isDone && !press.moved) this.onTap(at, event.shiftKey);
  }

  /** @param {KeyboardEvent} event */
  #key(event) {
    const [arrow, step] = [ARROWS[event.key], (event.shiftKey ? 80 : 16) / this.scale];
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    if (arrow) this.show([this.centre[0] + arrow[0] * step, this.centre[1] + arrow[1] * step], this.scale);
    else if ("+=-".includes(event.key)) this.zoom(event.key === "-" ? 1 / STEP : STEP);
    else if (event.key === "Enter" || event.key === " ") this.onTap(this.centre, event.shiftKey);
    else return;
    event.preventDefault();
  }

  /** Makes the page's zoom buttons work. */
  useTools() {
    document.getElementById("fit")?.addEventListener("click", () => this.fit(this.table));
    document.getElementById("closer")?.addEventListener("click", () => this.zoom(STEP));
    document.getElementById("further")?.addEventListener("click", () => this.zoom(1 / STEP));
  }
}
