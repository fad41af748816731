import { html, nothing } from "lit";
import { api } from "../api";
import { Loaded, type Markup, type View } from "../screen";
import type { EntryPage } from "../types";
import { entryName, link } from "../words";
import { inPhotos, linesOf, SECTIONS, sourceSection, sourcesOf, stated } from "./facts";

const ROWS = ["Symptoms", "Cause", "What favours it", "Urgency", "Control"];

export class Compare implements View {
  private readonly pages: Loaded<[EntryPage, EntryPage]>;

  constructor(first: string, second: string) {
    this.pages = new Loaded(() => Promise.all([api.entry(first), api.entry(second)]));
  }

  title = (): string => "Compare";

  draw(): Markup {
    return this.pages.draw((pages) => {
      const checks = linesOf(pages[0].facts, ["look_alike"]).filter((fact) => fact.about === pages[1].entry.key);
      const cell = (page: EntryPage, row: string) => linesOf(page.facts, SECTIONS[row] ?? []);
      const sources = sourcesOf([...checks, ...ROWS.flatMap((row) => pages.flatMap((page) => cell(page, row)))]);
      const band = (name: string, content: (page: EntryPage) => unknown): Markup => html`<tbody>
        <tr><th scope="rowgroup" colspan="2">${name}</th></tr>
        <tr>${pages.map((page) => html`<td>${content(page)}</td>`)}</tr>
      </tbody>`;
      return html`<p class="quiet"><a href="#/library">Library</a> · look-alikes</p>
        <h1 tabindex="-1">Side by side</h1>
        ${checks.length > 0 ? html`<section class="card"><h2>To tell them apart</h2>${checks.map((fact) => html`<p>${stated(fact, sources)}</p>`)}</section>` : nothing}
        <table class="compare">
          <thead><tr>${pages.map(({ entry }) => html`<th scope="col"><a href=${link("library", entry.key)}>${entryName(entry)}</a></th>`)}</tr></thead>
          ${ROWS.map((row) => band(row, (page) => cell(page, row).map((fact) => html`<p>${stated(fact, sources)}</p>`)))}
          ${band("In photos", (page) => html`<p>${inPhotos(page.entry)}</p>`)}
        </table>
        ${sourceSection(sources)}`;
    });
  }
}
