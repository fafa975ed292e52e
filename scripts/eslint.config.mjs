// For the Node programs outside web/, with the ESLint that is installed there.
import { createRequire } from "node:module";

const js = createRequire(new URL("../web/", import.meta.url))("@eslint/js");
const globals = Object.fromEntries(Object.getOwnPropertyNames(globalThis).map((name) => [name, "readonly"]));

export default [
  js.configs.recommended,
  { languageOptions: { globals }, rules: { eqeqeq: "error", "max-lines": ["error", 450] } },
];
