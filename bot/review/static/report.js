// A finished game's report: one page and picture for each turn and view.
import { Board } from "./board.js";
import { useTheme } from "./theme.js";

const reportBoard = new Board(/** @type {HTMLElement} */ (document.getElementById("board")));
const controls = /** @type {HTMLFormElement} */ (document.querySelector("form"));
/** @type {string[]} */
const pictures = JSON.parse(document.getElementById("pictures")?.textContent ?? "[]");

async function showPage() {
  const chosen = new FormData(controls);
  for (const page of document.querySelectorAll("section")) {
    page.hidden = page.dataset.turn !== chosen.get("turn") || page.dataset.view !== chosen.get("view");
    if (page.hidden) continue;
    const [image, isFirst] = [new Image(), !reportBoard.layers.map.childElementCount];
    image.src = `data:image/webp;base64,${pictures[Number(page.dataset.picture)]}`;
    await image.decode();
    reportBoard.table = [0, -image.height / image.width, 1, 0];
    reportBoard.lay("map", image.src, reportBoard.table);
    reportBoard.svg.setAttribute("aria-label", page.dataset.alt ?? "");
    if (isFirst) reportBoard.fit(reportBoard.table);
  }
}

reportBoard.closest = 0.3;
reportBoard.useTools();
controls.addEventListener("input", showPage);
showPage();
useTheme();
