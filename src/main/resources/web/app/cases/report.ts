import { html, nothing } from "lit";
import { api } from "../api";
import { Conversation } from "../chat/conversation";
import { turnView } from "../chat/turn";
import { act, afterDraw, announce, Loaded, type Markup, submitting, type View } from "../screen";
import type { Case } from "../types";
import { day, link } from "../words";

/** What a plant clinic's form asks, each with its kind of input. */
const FIELDS: [name: string, label: string, kind: "text" | "date" | "long"][] = [
  ["crop", "Crop", "text"],
  ["cultivar", "Cultivar", "text"],
  ["place", "Place", "text"],
  ["region", "Region for pesticide law", "text"],
  ["organic", "Organic (yes or no)", "text"],
  ["plant_part", "Plant part", "text"],
  ["planted", "Planting date", "date"],
  ["first_seen", "Date first seen", "date"],
  ["pattern", "Pattern in the field", "text"],
  ["share_affected", "Share affected", "text"],
  ["crop_history", "Crop history", "long"],
  ["chemical_history", "Chemical history", "long"],
  ["notes", "Notes", "long"],
];

/** Forms that were typed in and left without saving, by case. */
const typed = new Map<string, Record<string, string>>();

export class CaseReport implements View {
  private readonly stored: Loaded<Case>;
  private editing = false;

  constructor(id: string) {
    this.editing = typed.has(id);
    this.stored = new Loaded(() => api.case(id));
  }

  title = (): string => this.stored.value?.title ?? "Case";

  private replace = (stored: Case): void => {
    this.stored.value = stored;
  };

  private edit(editing: boolean): void {
    this.editing = editing;
    if (!editing) typed.delete(this.stored.value?.id ?? "");
    afterDraw(() => document.querySelector<HTMLElement>(editing ? "[name=title]" : "h1")?.focus());
  }

  private async save(stored: Case, { title, ...fields }: Record<string, string>): Promise<void> {
    // A title that was not touched goes on following the diagnosis.
    this.stored.value = await api.edit(stored.id, title === stored.title ? { fields } : { title, fields });
    this.edit(false);
    announce("Saved.");
  }

  private async remove(stored: Case): Promise<void> {
    if (confirm(`Delete “${stored.title}” and its photos for good?`)) {
      Conversation.forget(stored.id);
      await api.remove(stored.id);
      location.replace("#/cases");
    }
  }

  draw(): Markup {
    return this.stored.draw(
      (stored) => html`<div class="report">
        <p class="quiet"><a class="screen" href="#/cases">Cases</a><span class="paper">Foliar case report</span> · ${day(stored.created)}</p>
        <h1 tabindex="-1">${stored.title}</h1>
        <p class="row screen">
          <a class="button primary" href=${link("chat", stored.id)}>Continue</a>
          <button aria-expanded=${this.editing} @click=${() => this.edit(true)}>Edit</button>
          <button @click=${() => print()}>Print</button>
          <button class="danger" @click=${() => act(() => this.remove(stored))}>Delete</button>
        </p>
        ${this.editing ? this.form(stored) : nothing} ${details(stored)}
        ${stored.turns.map((_, index) => html`<article class="turn">${turnView(stored.id, stored.turns, index, this.replace)}</article>`)}
        <p class="quiet">A diagnosis from photos is not a laboratory test. Only a product's label gives its dose and intervals.</p>
      </div>`,
    );
  }

  private form(stored: Case): Markup {
    const values = typed.get(stored.id) ?? { ...stored.fields, title: stored.title };
    const keep = ({ target }: Event): void => {
      const { name, value } = target as HTMLInputElement;
      typed.set(stored.id, Object.assign(values, { [name]: value }));
    };
    const input = ([name, label, kind]: (typeof FIELDS)[number]): Markup => {
      const value = values[name] ?? "";
      // The API takes any words for a date, which a date input would silently drop.
      const type = kind === "date" && /^(\d{4}-\d\d-\d\d)?$/.test(value) ? "date" : "text";
      return kind === "long"
        ? html`<label class="wide">${label}<textarea name=${name} rows="2" maxlength="4000" .value=${value}></textarea></label>`
        : html`<label>${label}<input name=${name} type=${type} maxlength="4000" value=${value} /></label>`;
    };
    return html`<form class="card fields screen" @input=${keep} @submit=${submitting((values) => this.save(stored, values))}>
      <label class="wide">Name <input name="title" maxlength="200" value=${values.title ?? ""} /></label>
      ${FIELDS.map(input)}
      <p class="row"><button class="primary">Save</button> <button type="button" @click=${() => this.edit(false)}>Cancel</button></p>
    </form>`;
  }
}

function details({ fields }: Case): Markup {
  const filled = FIELDS.filter(([name]) => fields[name]);
  return filled.length === 0
    ? nothing
    : html`<dl class="card fields">${filled.map(([name, label, kind]) => html`<div class=${kind === "long" ? "wide" : ""}><dt>${label}</dt><dd>${fields[name]}</dd></div>`)}</dl>`;
}
