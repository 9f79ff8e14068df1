// Paths are from the project's root.

import js from "@eslint/js";
import globals from "globals";

export default [
  { ignores: ["apps/web/dist"] },
  js.configs.recommended,
  {
    languageOptions: { globals: globals.browser },
    rules: {
      curly: "error",
      eqeqeq: "error",
      "no-eval": "error",
      "no-shadow": "error",
      "no-var": "error",
      "prefer-const": "error",
      // What a user gives must stay text.
      "no-restricted-properties": [
        "error",
        ...["innerHTML", "outerHTML", "insertAdjacentHTML"].map((property) => ({ property })),
      ],
    },
  },
  { files: ["tests/web/**", "apps/web/tools/**"], languageOptions: { globals: globals.node } },
];
