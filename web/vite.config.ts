import { defineConfig } from "vite";

export default defineConfig({
  logLevel: "warn",
  build: {
    outDir: "target/classes/page",
    // Fonts stay files, which a strict content security policy allows.
    assetsInlineLimit: 0,
    license: { fileName: "licences.md" },
  },
});
