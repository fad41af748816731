import { html, nothing } from "lit";
import { repeat } from "lit/directives/repeat.js";
import { askAbout } from "../chat/view";
import { badge, bar, chooser, icon, thumbnail } from "../parts";
import { dropped, type Found, isPicture } from "../photos";
import { act, type Markup, redraw, type View } from "../screen";
import { counted, percent } from "../words";
import { best, confidence, csv, finding, incidence, isFirm, note, ORDERS } from "./results";
import { type Row, Run } from "./run";

const MOST_PHOTOS = 5000;

type Column = keyof typeof ORDERS;

/** There is one for the page's life, so a survey goes on while the user looks elsewhere. */
export class Survey implements View {
  private run: Run | undefined;
  private crop = "";
  private column: Column = "Status";
  private direction = 1;
  private passedOver = 0;

  private saved = 0;

  title = (): string => "Survey";

  get unsaved(): boolean {
    return (this.run?.rows.length ?? 0) > this.saved;
  }

  receive(data: DataTransfer): void {
    const files = dropped(data);
    void act(async () => this.start(await files));
  }

  private chosen = (files: File[]): Promise<void> =>
    act(() => this.start(files.map((file) => ({ path: file.webkitRelativePath || file.name, file }))));

  private start(files: Found[]): void {
    const photos = files.filter(isPicture);
    if (photos.length === 0) throw new Error("There are no photos in that.");
    if (photos.length > MOST_PHOTOS) throw new Error(`A survey takes up to ${counted(MOST_PHOTOS, "photo")}.`);
    if (this.unsaved && !confirm("Replace the survey on this page?")) return;
    this.run?.discard();
    this.saved = 0;
    this.passedOver = files.length - photos.length;
    this.run = new Run(photos, this.crop.trim());
    void this.run.start();
  }

  private sort(column: Column): void {
    this.direction = column === this.column ? -this.direction : 1;
    this.column = column;
    redraw();
  }

  draw(): Markup {
    const typed = (event: Event): void => {
      this.crop = (event.target as HTMLInputElement).value;
    };
    return html`<h1 tabindex="-1">Survey</h1>
      <div class="drop ${this.run ? "" : "tall"}">
        <p>Diagnose many photos, with one plant in each<span class="desk">: drop their folder here</span>. The results stay on this page, so download them before you close it.</p>
        <div class="row">
          <input aria-label="Crop, if all are one" placeholder="Crop, if all are one" maxlength="60" value=${this.crop} @input=${typed} />
          ${chooser(html`${icon("cases")} Choose a folder`, "primary desk", "folder", this.chosen)}
          ${chooser(html`${icon("photo")} Choose photos`, "", "files", this.chosen)}
        </div>
      </div>
      ${this.run ? this.results(this.run) : nothing}`;
  }

  private results(run: Run): Markup {
    const rows = run.rows.toSorted((a, b) => this.direction * ORDERS[this.column](a, b));
    const doubtful = rows.filter((row) => !isFirm(row)).length;
    const share = (name: string, count: number, tone = ""): Markup =>
      bar(name, count / rows.length, `${count} · ${Math.round((100 * count) / rows.length)}%`, tone);
    const heading = (column: Column): Markup =>
      html`<th scope="col" aria-sort=${column !== this.column ? "none" : this.direction > 0 ? "ascending" : "descending"}>
        <button @click=${() => this.sort(column)}>${column}</button>
      </th>`;
    return html`<div class="row spread">
        <p>${rows.length} of ${counted(run.total, "photo")} done${this.passedOver > 0 ? `; ${counted(this.passedOver, "other file")} passed over` : ""}${run.crop ? `; all taken as ${run.crop}` : ""}</p>
        <p class="row">
          ${run.running ? html`<button @click=${() => run.stop()}>Stop</button>` : nothing}
          ${!run.running && rows.length < run.total ? html`<button @click=${() => act(() => run.start())}>Go on</button>` : nothing}
          <button @click=${() => (this.saved = download(rows))}>Download CSV</button>
        </p>
      </div>
      <progress max=${run.total} value=${rows.length} aria-label="Photos done"></progress>
      ${run.trouble ? html`<p class="notice bad" role="alert">${run.trouble}</p>` : nothing}
      <section class="card">
        <h2>Incidence by condition</h2>
        <ul class="bars">
          ${incidence(rows).map(([name, count]) => share(name, count))}
          ${doubtful > 0 ? share("Not firm: review these", doubtful, "uncertain") : nothing}
        </ul>
        <p class="quiet">These are shares of your photos. They hold for the field only if the plants were picked at random.</p>
      </section>
      <table class="survey">
        <thead><tr>${(Object.keys(ORDERS) as Column[]).map(heading)}</tr></thead>
        <tbody>${repeat(
          rows,
          (row) => row,
          (row) => line(row, run.crop),
        )}</tbody>
      </table>`;
  }
}

function line(row: Row, crop: string): Markup {
  return html`<tr>
    <th scope="row"><a href="#/" title="Ask about this photo" @click=${() => askAbout(row.file, crop)}>${thumbnail(row.thumbnail, "")}<span>${row.path}</span></a></th>
    <td>${best(row) && !isFirm(row) ? "Possibly " : ""}${finding(row)} <span class="quiet">${note(row)}</span></td>
    <td>${row.diagnosis ? badge(row.diagnosis.status) : html`<span class="badge unusable">Not read</span>`}</td>
    <td>${best(row) ? percent(confidence(row)) : ""}</td>
  </tr>`;
}

/** Returns how many rows it saved. */
function download(rows: Row[]): number {
  const href = URL.createObjectURL(new Blob([csv(rows)], { type: "text/csv" }));
  Object.assign(document.createElement("a"), { href, download: "foliar-survey.csv" }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
  return rows.length;
}
