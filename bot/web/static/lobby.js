import { useTheme } from "./theme.js";

const DOUBLE_TAP = 2000;
let sentAt = -DOUBLE_TAP;

// A double tap on Start would open two games.
document.addEventListener("submit", (event) => {
  if (event.timeStamp - sentAt < DOUBLE_TAP) event.preventDefault();
  else sentAt = event.timeStamp;
});
useTheme();
