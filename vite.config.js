import { defineConfig } from "vite";

export default defineConfig({
  root: "src/web",
  // Relative addresses let the site work from any sub-folder.
  base: "./",
  build: { outDir: "../../dist/site", emptyOutDir: true, license: { fileName: "licenses.md" } },
});
