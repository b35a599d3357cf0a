import { fileURLToPath } from "node:url";
import { preview } from "vite";

const server = await preview({
  configFile: false,
  root: fileURLToPath(new URL("..", import.meta.url)),
  appType: "mpa",
  preview: { host: "127.0.0.1" },
});
console.log(`The site is at ${server.resolvedUrls?.local[0]} (Ctrl-C stops it).`);
console.log("To publish it, copy apps/site/dist to any static host, under any path.");
