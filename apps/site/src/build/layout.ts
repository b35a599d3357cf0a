const ICON =
  "data:image/svg+xml,%3Csvg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 16 16'%3E%3Cpath d='M8 1l7 7v7H1V8z' fill='%23d9453b'/%3E%3Cpath d='M8 7l3 8H5z' fill='%23fff'/%3E%3C/svg%3E";

/** Text as HTML. */
export function escapeHtml(text: string): string {
  return text.replace(/[&<>"]/g, (mark) => `&#${mark.charCodeAt(0)};`);
}

/** A whole page. Every address is relative, so the site works under any base path. */
export function layout(page: {
  title: string;
  description: string;
  /** The way back to the site's root: empty, or `../` for each folder. */
  up: string;
  main: string;
  plays?: boolean;
}): string {
  const { title, description, up, main, plays } = page;
  const player = `<link rel="stylesheet" href="${up}assets/play.css">
<script type="module" src="${up}assets/play.js"></script>`;
  return `<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta name="description" content="${escapeHtml(description)}">
<title>${escapeHtml(title)}</title>
<link rel="icon" href="${ICON}">
<link rel="stylesheet" href="${up}assets/site.css">
${plays ? player : ""}
</head>
<body>
<a class="skip" href="#main">Skip to the content</a>
<header class="awning">
<nav class="page" aria-label="Site">
<a class="brand" href="${up}index.html">Funfair</a>
<a href="${up}index.html#exercises">Exercises</a>
<a href="${up}start/index.html">Get started</a>
<a href="${up}manual/index.html">Manual</a>
<a href="${up}api/index.html">Reference</a>
<a href="${up}search/index.html">Search</a>
</nav>
</header>
<main id="main" class="page">
${main}
</main>
<footer class="page">Funfair: first-course programming exercises, in TypeScript, Java and Python.</footer>
</body>
</html>
`;
}
