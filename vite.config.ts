import { defineConfig } from "vite";
import { VitePWA } from "vite-plugin-pwa";

const manifest = {
  name: "Columnas",
  short_name: "Columnas",
  description: "Columns, the falling-jewel game. Columnas, el juego de las joyas que caen.",
  categories: ["games"],
  display: "standalone",
  theme_color: "#12143a",
  background_color: "#0b0c26",
  icons: [
    { src: "icon-192.png", sizes: "192x192", type: "image/png" },
    { src: "icon-512.png", sizes: "512x512", type: "image/png" },
    { src: "icon-maskable.png", sizes: "512x512", type: "image/png", purpose: "maskable" },
  ],
};

export default defineConfig({
  root: "src/web",
  // Relative addresses let the site work from any sub-folder.
  base: "./",
  build: {
    outDir: "../../dist/site",
    emptyOutDir: true,
    license: { fileName: "licenses.md" },
    // The page's Content-Security-Policy allows no `data:` address.
    assetsInlineLimit: 0,
    modulePreload: {
      polyfill: false,
      // The first script would have to list every chunk's imports. It lists only those that a first piece waits for.
      resolveDependencies: (chunk, imports) =>
        /\/(picture|position-link|song|sound|title)-/.test(chunk) ? imports : [],
    },
    rolldownOptions: {
      output: {
        // Without these, the code that a game or the title shares with later screens is cut into dozens of small files.
        codeSplitting: {
          groups: [
            { name: "first", tags: ["$initial"] },
            { name: "cards", test: /mode-card/ },
          ],
        },
      },
    },
  },
  plugins: [
    VitePWA({
      manifest,
      // `offline.ts` registers the worker, and chooses when a new one takes over.
      injectRegister: false,
      // The system keeps an installed app's icons itself.
      includeManifestIcons: false,
      workbox: {
        globPatterns: ["**/*.{html,js,css,svg,woff2}"],
        clientsClaim: true,
        inlineWorkboxRuntime: true,
        // Screens are named after the `#`, so the page has one address, whatever query is added to it.
        navigateFallback: null,
        ignoreURLParametersMatching: [/./],
      },
    }),
  ],
});
