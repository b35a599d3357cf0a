import { fileURLToPath } from "node:url";
import { preview } from "vite";

export const dist = fileURLToPath(new URL("../dist", import.meta.url));

/** Serves the built site on loopback as a plain static host would, under a base path. */
export async function hostSite() {
  const server = await preview({
    configFile: false,
    base: "/courses/cs101/",
    appType: "mpa",
    build: { outDir: dist },
    preview: { host: "127.0.0.1", port: 0 },
  });
  return { url: server.resolvedUrls.local[0], close: () => server.close() };
}
