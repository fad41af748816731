// The region and the farming system, which this browser remembers and sends with every question.
import { html, nothing } from "lit";
import { api, SIGN_IN } from "./api";
import { icon } from "./parts";
import { act, Loaded, type Markup, redraw } from "./screen";
import type { Entry } from "./types";

const ELSEWHERE = "your country";

export const farm = {
  get region(): string {
    return localStorage.getItem("region") ?? "";
  },
  get organic(): boolean {
    return localStorage.getItem("organic") === "true";
  },
  /** What was never set here leaves a case's own setting alone. */
  get chosen(): { region?: string; organic?: boolean } {
    const set = (name: string): boolean => localStorage.getItem(name) !== null;
    return { region: set("region") ? this.region : undefined, organic: set("organic") ? this.organic : undefined };
  },
};

let entries: Loaded<Entry[]> | undefined;

/** Every entry of the library, fetched once. */
export function catalogue(): Loaded<Entry[]> {
  entries ??= new Loaded(async () => (await api.library("")).entries);
  return entries;
}

function remember(name: string, value: string): void {
  localStorage.setItem(name, value);
  redraw();
}

async function signOut(): Promise<void> {
  await api.signOut();
  localStorage.clear();
  location.assign(SIGN_IN);
}

export function farmMenu(user: string | null): Markup {
  const known = (catalogue().value ?? []).filter((entry) => entry.type === "region").map((entry) => entry.name);
  const regions = [...new Set(["", ...known, ELSEWHERE, farm.region])];
  const named = (region: string, unset: string): string => (region === ELSEWHERE ? "Elsewhere" : region || unset);
  return html`<button class="farm" popovertarget="farm">
      ${icon("place")} ${named(farm.region, "Set region")}${farm.organic ? " · Organic" : ""}
    </button>
    <section id="farm" popover aria-label="Your farm">
      <label>
        Region
        <select @change=${(event: Event) => remember("region", (event.target as HTMLSelectElement).value)}>
          ${regions.map((region) => html`<option value=${region} .selected=${region === farm.region}>${named(region, "Not set")}</option>`)}
        </select>
      </label>
      <p class="quiet">It decides whose pesticide law and reporting duties apply.</p>
      <label class="check">
        <input type="checkbox" .checked=${farm.organic} @change=${() => remember("organic", String(!farm.organic))} />
        Certified organic
      </label>
      ${user ? html`<p class="row spread">Signed in as ${user} <button @click=${() => act(signOut)}>Sign out</button></p>` : nothing}
    </section>`;
}
