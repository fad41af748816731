import { html, nothing } from "lit";
import { api } from "../api";
import { catalogue } from "../farm";
import { act, afterDraw, announce, type Markup, submitting } from "../screen";
import type { Case, Diagnosis, Label, StoredTurn } from "../types";
import { spoken } from "../words";

/** The turn whose correction is being typed, and the crop so far. */
let editing: { turn: StoredTurn; crop: string } | undefined;

/** Lets the user confirm or correct what a turn's photos show. */
export function verdict(
  caseId: string,
  turn: StoredTurn,
  diagnosis: Diagnosis,
  changed?: (stored: Case) => void,
): Markup {
  const best = ["diagnosed", "uncertain"].includes(diagnosis.status) ? diagnosis.candidates[0] : undefined;
  const judge = async (label: Label | null): Promise<void> => {
    const stored = await api.judge(caseId, turn.id, label && { crop: label.crop, condition: label.condition });
    turn.verdict = stored.turns.find((each) => each.id === turn.id)?.verdict ?? null;
    editing = undefined;
    changed?.(stored);
    announce(turn.verdict ? `Recorded as ${spoken(turn.verdict)}.` : "Taken back.");
  };
  const edit = (): void => {
    editing = { turn, crop: best?.crop ?? "" };
    afterDraw(() => document.querySelector<HTMLElement>(".verdict input")?.focus());
  };
  if (editing?.turn === turn) return correction(editing, judge);
  if (turn.verdict) {
    const agrees = best && spoken(best) === spoken(turn.verdict);
    return html`<p class="verdict row">
      <span>${agrees ? "You confirmed" : "You corrected this to"} <b>${spoken(turn.verdict)}</b>.</span>
      <button @click=${() => act(() => judge(null))}>Undo</button>
    </p>`;
  }
  return html`<p class="verdict row screen">
    <span class="quiet">Checked the plant?</span>
    ${best ? html`<button @click=${() => act(() => judge(best))}>Confirm</button>` : nothing}
    <button @click=${edit}>Correct</button>
  </p>`;
}

function correction(form: { crop: string }, judge: (label: Label) => Promise<void>): Markup {
  const entries = catalogue().value ?? [];
  const crops = entries.filter((entry) => entry.type === "crop").map((entry) => entry.name);
  const conditions = entries.filter((entry) => [form.crop, "Any"].includes(entry.crop)).map((entry) => entry.name);
  const options = (names: string[]): Markup[] => names.map((name) => html`<option value=${name}></option>`);
  const typed = (event: Event): Promise<void> =>
    act(() => Object.assign(form, { crop: (event.target as HTMLInputElement).value }));
  const cancel = (): void => {
    editing = undefined;
  };
  return html`<form class="verdict fields screen" @submit=${submitting(({ crop = "", condition = "" }) => judge({ crop, condition }))}>
    <label>Crop <input name="crop" list="crops" required maxlength="60" value=${form.crop} @change=${typed} /></label>
    <label>Condition <input name="condition" list="conditions" required maxlength="60" /></label>
    <datalist id="crops">${options(crops)}</datalist>
    <datalist id="conditions">${options(["Healthy", ...conditions])}</datalist>
    <p class="row"><button class="primary">Save correction</button> <button type="button" @click=${() => act(cancel)}>Cancel</button></p>
  </form>`;
}
