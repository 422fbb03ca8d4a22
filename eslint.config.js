import js from "@eslint/js";
import globals from "globals";

export default [
  js.configs.recommended,
  { files: ["tutor/web/page/*.js", "tutor/export/*.js"], languageOptions: { globals: globals.browser } },
  { files: ["tutor/web/site/*.js"], languageOptions: { globals: { ...globals.worker, ...globals.serviceworker } } },
  { files: ["tutor/web/site/*.mjs"], languageOptions: { globals: globals.node } },
];
