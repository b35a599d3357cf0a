import { layout } from "./layout";

/** The one search. Its script fetches the entries, so the host needs to do nothing. */
export function searchPage(): string {
  const description = "Search the manual, the handouts and the reference";
  const main = `<h1>Search</h1>
<form role="search"><label for="query">${description}</label>
<input id="query" name="q" type="search" autocomplete="off" autocapitalize="off" autofocus></form>
<p role="status">The search has not loaded yet. It needs JavaScript.</p>
<ol class="results"></ol>
<script type="module" src="../assets/search.js"></script>`;
  return layout({ title: "Search · Funfair", description, up: "../", main });
}
