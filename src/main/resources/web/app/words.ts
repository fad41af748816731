import type { CaseSummary, Entry, Label } from "./types";

export const STATUS_WORDS: Record<NonNullable<CaseSummary["status"]>, string> = {
  diagnosed: "Firm",
  uncertain: "Uncertain",
  unknown: "Not recognised",
  not_a_plant: "No plant seen",
  unusable: "Unusable photo",
  confirmed: "Confirmed",
  corrected: "Corrected",
};

export const isHealthy = (label: Label): boolean => label.condition === "Healthy";

export function spoken(label: Label): string {
  if (isHealthy(label)) return `Healthy ${label.crop}`;
  return label.crop === "Any" ? label.condition : `${label.crop} ${label.condition}`;
}

export const entryName = (entry: Entry): string =>
  entry.crop ? spoken({ crop: entry.crop, condition: entry.name }) : entry.name;

export const disorderKey = (label: Label): string => `DISORDER|${label.crop}|${label.condition}`;

/** Never 0% or 100%: a photo settles nothing for certain. */
export const percent = (share: number): string => (share < 0.01 ? "<1%" : `${Math.min(99, Math.round(100 * share))}%`);

export const counted = (count: number, noun: string): string =>
  `${count.toLocaleString()} ${noun}${count === 1 ? "" : "s"}`;

export const day = (time: string): string => new Date(time).toLocaleDateString(undefined, { dateStyle: "medium" });

export const link = (...parts: string[]): string => `#/${parts.map(encodeURIComponent).join("/")}`;
