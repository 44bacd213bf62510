import { useTheme } from "./theme.js";

const DOUBLE_TAP = 2000;
let sentAt = -DOUBLE_TAP;

// A double tap on Start would open two games.
document.addEventListener("submit", (event) => {
  if (event.timeStamp - sentAt < DOUBLE_TAP) event.preventDefault();
  else sentAt = event.timeStamp;
});

// A name that is picked from a list, or entered, becomes a line of the box below.
for (const input of /** @type {NodeListOf<HTMLInputElement>} */ (document.querySelectorAll("[data-adds-to]"))) {
  const add = () => {
    const box = /** @type {HTMLTextAreaElement} */ (document.getElementById(input.dataset.addsTo ?? ""));
    box.value = [box.value.trim(), input.value.trim()].filter(Boolean).join("\n");
    input.value = "";
  };
  input.addEventListener("change", add);
  input.addEventListener("keydown", (event) => {
    if (event.key !== "Enter") return;
    event.preventDefault();
    add();
  });
}
useTheme();
