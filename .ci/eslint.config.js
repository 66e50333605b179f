import js from "@eslint/js";
import globals from "globals";

export default [
  { ignores: ["**/.venv/"] },
  js.configs.recommended,
  { languageOptions: { ecmaVersion: 2021, globals: { ...globals.browser, ...globals.serviceworker } } },
  // Pyodide needs a newer browser than the pages do.
  { files: ["**/static/**"], languageOptions: { ecmaVersion: 2022 } },
];
