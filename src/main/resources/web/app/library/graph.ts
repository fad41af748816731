// An entity's neighbours, as a tree that is narrow enough to read on a phone: the entity, its relations, their entities.
import { html, svg, type TemplateResult } from "lit";
import type { Markup } from "../screen";
import type { Entry, EntryPage } from "../types";
import { entryName, link } from "../words";

const ROW = 26;
const TOP = 44;
const MOST_IN_A_RELATION = 8;
const LONGEST_NAME = 27;

const RELATIONS: Record<string, string> = {
  affects: "affects",
  organism: "cause",
  look_alike: "looks like",
  agent: "listed for",
  notifiable: "report in",
  status: "status in",
};

export function graph({ entry, links }: EntryPage): Markup {
  const branches: TemplateResult[] = [];
  let y = TOP;
  for (const relation of new Set(links.map((each) => each.relation))) {
    const all = links.filter((each) => each.relation === relation).map((each) => each.entry);
    const shown = all.slice(0, MOST_IN_A_RELATION);
    const rows = shown.length + Number(all.length > shown.length);
    const middle = y + (rows * ROW) / 2;
    const leaves = shown.map((other, index) => leaf(other, entry, middle, y + (index + 0.5) * ROW));
    branches.push(svg`<path d="M12 18 V${middle - 14} Q12 ${middle} 26 ${middle} H96" />
      <text class="relation" x="28" y=${middle - 5}>${RELATIONS[relation] ?? relation.replace("_", " ")}</text>
      ${leaves}
      ${rows > shown.length ? svg`<text class="relation" x="150" y=${y + rows * ROW - 8}>and ${all.length - shown.length} more</text>` : ""}`);
    y += rows * ROW + 10;
  }
  return html`<svg class="graph" viewBox="0 0 340 ${y}" role="group" aria-label="Neighbours of ${entryName(entry)} in the knowledge graph">
    ${branches}
    ${svg`<circle class=${entry.type} cx="12" cy="18" r="9" /><text class="root" x="28" y="23">${clipped(entryName(entry), 38)}</text>`}
  </svg>`;
}

function leaf(other: Entry, centre: Entry, from: number, to: number): TemplateResult {
  const name = [centre.crop, centre.name].includes(other.crop) ? other.name : entryName(other);
  return svg`<path d="M96 ${from} C118 ${from} 112 ${to} 138 ${to}" />
    <a href=${link("library", other.key)} aria-label=${name}>
      <title>${name}</title>
      <circle class=${other.type} cx="138" cy=${to} r="6" />
      <text x="150" y=${to + 4.5}>${clipped(name, LONGEST_NAME)}</text>
    </a>`;
}

const clipped = (name: string, most: number): string => (name.length > most ? `${name.slice(0, most - 1)}…` : name);
