import { useTheme } from "./theme.js";

useTheme();
