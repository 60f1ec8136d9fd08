import js from "@eslint/js";
import { defineConfig } from "eslint/config";
import typescript from "typescript-eslint";

export default defineConfig(
  // The scripts that were written before there was a linter.
  { ignores: ["src/**/*.js"] },
  js.configs.recommended,
  typescript.configs.strict,
  { files: ["build.js"], languageOptions: { globals: { console: "readonly", process: "readonly" } } },
);
