import css from "@eslint/css";
import js from "@eslint/js";
import globals from "globals";

import script from "./tools/browser_floor/script.js";
import style from "./tools/browser_floor/style.js";

const floor = { rules: { script, style } };

export default [
  { files: ["**/*.js"], ...js.configs.recommended },
  {
    files: ["static/**/*.js"],
    languageOptions: { ecmaVersion: 2022, globals: { ...globals.browser, htmx: "readonly" } },
    plugins: { floor },
    rules: { "floor/script": "error" },
  },
  { files: ["tools/benchmarks/*.js"], languageOptions: { globals: globals.browser } },
  { files: ["static/board/worker.js"], languageOptions: { globals: globals.serviceworker } },
  {
    files: ["static/**/*.css"],
    language: "css/css",
    plugins: { css, floor },
    rules: { "floor/style": "error" },
  },
];
