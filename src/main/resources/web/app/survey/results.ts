// What a survey's rows mean, apart from how they are shown.
import type { Diagnosis } from "../types";
import { spoken } from "../words";
import type { Row } from "./run";

/** Those that most need a person's eye come first. */
const REVIEW_ORDER = ["uncertain", "unknown", "unusable", "not_a_plant", "error", "diagnosed"];

const status = (row: Row): string => row.diagnosis?.status ?? "error";

export const isFirm = (row: Row): boolean => status(row) === "diagnosed";

/** An unrecognised photo has candidates too, but they mean nothing. */
export const best = (row: Row): Diagnosis["candidates"][number] | undefined =>
  isFirm(row) || status(row) === "uncertain" ? row.diagnosis?.candidates[0] : undefined;

export function finding(row: Row): string {
  const label = best(row);
  return label ? spoken(label) : "";
}

export const confidence = (row: Row): number => (best(row) && row.diagnosis ? row.diagnosis.confidence : 0);

export const note = (row: Row): string =>
  row.error || (row.diagnosis?.notes ?? []).map((each) => each.message).join(" ");

export const ORDERS = {
  Photo: (a: Row, b: Row) => a.path.localeCompare(b.path, undefined, { numeric: true }),
  Finding: (a: Row, b: Row) => finding(a).localeCompare(finding(b)),
  Status: (a: Row, b: Row) =>
    REVIEW_ORDER.indexOf(status(a)) - REVIEW_ORDER.indexOf(status(b)) || confidence(a) - confidence(b),
  Confidence: (a: Row, b: Row) => confidence(a) - confidence(b),
};

/** The number of firm diagnoses of each condition, commonest first. */
export function incidence(rows: Row[]): [string, number][] {
  const counts = new Map<string, number>();
  for (const name of rows.filter(isFirm).map(finding)) counts.set(name, (counts.get(name) ?? 0) + 1);
  return [...counts].sort((a, b) => b[1] - a[1]);
}

/** A spreadsheet that splits at semicolons or tabs ignores these quotes, so a formula after one is disarmed too. */
const cell = (text: string): string =>
  `"${text.replace(/(^|[;\t\r\n])(?=[\s"]*[=+@-])/g, "$1'").replaceAll('"', '""')}"`;

/** The columns of `foliar diagnose`. Without the byte order mark, Excel garbles every accent. */
export function csv(rows: Row[]): string {
  const lines = rows.map((row) => {
    const label = best(row);
    return [
      row.path,
      status(row),
      label?.crop ?? "",
      label?.condition ?? "",
      label ? confidence(row).toFixed(3) : "",
      note(row),
    ];
  });
  const header = ["file", "status", "crop", "condition", "confidence", "note"];
  return `\uFEFF${[header, ...lines].map((line) => `${line.map(cell).join(",")}\r\n`).join("")}`;
}
