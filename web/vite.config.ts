import { defineConfig } from "vite";

export default defineConfig({
  // Fonts stay files, which a strict content security policy allows.
  build: { outDir: "target/classes/page", assetsInlineLimit: 0 },
});
