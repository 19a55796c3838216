import js from "@eslint/js";
import globals from "globals";

export default [
  js.configs.recommended,
  { languageOptions: { globals: { ...globals.browser, ...globals.node } } },
  // A starter is an unfinished function that nothing in its file calls.
  { files: ["public/labs/starters/**"], rules: { "no-unused-vars": "off" } },
];
