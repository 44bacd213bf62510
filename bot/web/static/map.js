// Keeps the board's picture sharp, and draws what is selected or pointed at over it.
import { Board, shape } from "./board.js";
import { latest } from "./server.js";

/** @typedef {import("./board.js").Point} Point */
/** @typedef {{labels: string[], at: Point, radius: number}} Piece */

const MOST_PIXELS = 2400;
const LEAST_TARGET = 14;
const SETTLE = 120;

export class TableMap extends Board {
  /** @type {Piece[]} */ pieces = [];
  /** @type {string[]} */ units = [];
  /** @type {string[]} Of the selected units' counters. */ labels = [];
  /** @type {Point | null} */ mark = null;
  /** @type {[Point, Point] | null} */ line = null;
  #map = latest("map");
  #ground = latest("map");
  #settling = 0;

  /** @param {HTMLElement} element @param {() => void} onSettled */
  constructor(element, onSettled) {
    super(element);
    this.onMove = () => {
      this.drawMarks();
      clearTimeout(this.#settling);
      this.#settling = setTimeout(onSettled, SETTLE);
    };
  }

  /** @param {object} ask */
  async redraw(ask) {
    clearTimeout(this.#settling);
    const { clientWidth: width, clientHeight: height } = this.element;
    // The lettering has a fixed size in the picture, so this ratio sets its size on the screen.
    const ratio = Math.min(width < 600 ? 2.5 : 2, MOST_PIXELS / Math.max(width, height));
    const reply = await this.#map({ ...ask, units: this.units, box: this.box, pixels: Math.round(width * ratio) });
    if (!reply) return;
    this.pieces = reply.pieces;
    this.lay("map", URL.createObjectURL(reply.picture), reply.box);
    this.drawMarks();
  }

  /** The bare ground of the whole table shows while the map is being dragged. @param {object} ask */
  async redrawGround(ask) {
    const [left, bottom, right, top] = this.table;
    const pixels = Math.max(50, Math.round(800 * Math.min(1, (right - left) / (top - bottom))));
    const reply = await this.#ground({ ...ask, how: "bare", pixels });
    if (reply) this.lay("ground", URL.createObjectURL(reply.picture), reply.box);
  }

  /** @param {Point} at */
  pieceAt([x, y]) {
    const distance = (/** @type {Piece} */ piece) => Math.hypot(piece.at[0] - x, piece.at[1] - y);
    const near = this.pieces.filter((piece) => distance(piece) <= Math.max(piece.radius, LEAST_TARGET / this.scale));
    return near.sort((one, other) => distance(one) - distance(other))[0];
  }

  drawMarks() {
    const pixel = 1 / this.scale;
    /** @type {[string, string, Record<string, number>][]} */
    const marks = this.pieces
      .filter((piece) => piece.labels.some((label) => this.labels.includes(label)))
      .map(({ at, radius }) => ["circle", "ring selected", { cx: at[0], cy: -at[1], r: radius + 5 * pixel }]);
    if (this.mark) marks.push(["circle", "ring", { cx: this.mark[0], cy: -this.mark[1], r: 17 * pixel }]);
    if (this.line)
      marks.push([
        "line",
        "rule",
        { x1: this.line[0][0], y1: -this.line[0][1], x2: this.line[1][0], y2: -this.line[1][1] },
      ]);
    this.layers.marks.replaceChildren(
      ...marks.flatMap(([name, kind, place]) =>
        [`${kind} shadow`, kind].map((look) => shape(name, { class: look, ...place })),
      ),
    );
  }
}
