import { createHash } from "node:crypto";
import { readFile } from "node:fs/promises";
import { assetPath } from "@funfair/support/paths";
import { type Content, type Html, html, trusted } from "./html";

/** Puts a title and a body into a whole document. */
export interface Frame {
  (title: string, body: Content): string;
  /** The document's content security policy. */
  policy: string;
}

function allow(code: string): string {
  return `'sha256-${createHash("sha256").update(code).digest("base64")}'`;
}

function readAsset(name: string): Promise<string> {
  return readFile(assetPath("report", name), "utf8");
}

/** A frame whose pages run no style or script but the named assets, and load only what is `allowed`. */
export async function loadFrame(
  styleAsset: string,
  scriptAsset?: string,
  allowed: readonly string[] = [],
): Promise<Frame> {
  const style = await readAsset(styleAsset);
  const script = scriptAsset && (await readAsset(scriptAsset));
  const policy = [
    "default-src 'none'",
    `style-src ${allow(style)}`,
    `script-src ${script ? allow(script) : "'none'"}`,
    "base-uri 'none'",
    "form-action 'none'",
    ...allowed,
  ].join("; ");
  const frame = (title: string, body: Content): string =>
    html`<!doctype html><html lang="en"><head><meta charset="utf-8"><meta name="generator" content="Funfair">
      <meta http-equiv="Content-Security-Policy" content="${policy}">
      <meta name="viewport" content="width=device-width, initial-scale=1">
      <title>${title}</title><style>${trusted(style)}</style></head>
      <body>${body}${script && html`<script>${trusted(script)}</script>`}</body></html>`.markup;
  return Object.assign(frame, { policy });
}

/** The three flags that every page begins with. */
export const BUNTING = html`<svg class="bunting" viewBox="0 0 46 14" aria-hidden="true">
  <path d="M0 0h14L7 14z"/><path d="M16 0h14l-7 14z"/><path d="M32 0h14l-7 14z"/></svg>`;

/** The top of a page: what kind it is, its title and a line of facts. */
export function masthead(kind: string, title: string, facts: readonly Content[]): Html {
  return html`<header><p class="eyebrow">${BUNTING}${kind}</p><h1><bdi>${title}</bdi></h1>
    <ul class="facts">${facts.filter(Boolean).map((fact) => html`<li>${fact}</li>`)}</ul></header>`;
}

/** A titled part of a page, which `#id` leads to. */
export function section(id: string, title: string, body: Content): Html {
  return html`<section id="${id}" aria-labelledby="${id}-title">
    <h2 id="${id}-title">${title}</h2>${body}</section>`;
}
