// A question and its answer, as the chat and the report both show them.
import { html, nothing } from "lit";
import { photoUrl, thumbnailUrl } from "../api";
import { citation, thumbnail, unverified } from "../parts";
import type { Markup } from "../screen";
import type { Case, Diagnosis, Reply } from "../types";
import { counted } from "../words";
import type { Turn } from "./conversation";
import { diagnosisCard } from "./diagnosis";
import { verdict } from "./verdict";

/** A diagnosis is not shown twice. `report` is given in a report, and takes the case whenever a verdict changes it. */
export function turnView(caseId: string, turns: Turn[], index: number, report?: (stored: Case) => void): Markup {
  const turn = turns[index];
  if (!turn) return nothing;
  const { diagnosis } = turn.reply;
  const photos = photoCount(turn);
  const changed = diagnosis && (photos > 0 || gist(diagnosis) !== gist(turns[index - 1]?.reply.diagnosis));
  // Naming the crop changes the diagnosis of the same photos, so their verdict moves to the newer card.
  const owner = photosOf(turns, index);
  const judged =
    owner &&
    !owner.state &&
    !owner.cancelled &&
    !turns.some((_, at) => at > index && rediagnosed(turns, at) && photosOf(turns, at) === owner);
  const stored = (id: string, index: number): Markup =>
    html`<a href=${photoUrl(id)} target="_blank"><img class="thumb" src=${report ? photoUrl(id) : thumbnailUrl(id)} alt="Photo ${index + 1}" /></a>`;
  return html`<div class="asked">
      ${photos > 0 ? html`<div class="photos">${turn.unsent?.map((photo, index) => thumbnail(photo.thumbnail, `Photo ${index + 1}`)) ?? turn.photos.map(stored)}</div>` : nothing}
      ${turn.question ? html`<p><span class="hidden">You asked: </span>${turn.question}</p>` : nothing}
    </div>
    ${changed ? diagnosisCard(diagnosis, judged ? verdict(caseId, owner, diagnosis, report) : nothing) : nothing}
    <div class="answer">${turn.reply.text.split("\n\n").filter(Boolean).map(paragraph)}</div>
    ${turn.cancelled ? html`<p class="quiet">Stopped before the answer was complete.</p>` : nothing}
    ${turn.state ? nothing : report ? sourceList(turn.reply) : evidence(turn.reply)}`;
}

const photoCount = (turn: Turn): number => turn.unsent?.length ?? turn.photos.length;

const rediagnosed = (turns: Turn[], index: number): boolean =>
  turns[index]?.reply.diagnosis != null &&
  turns.slice(0, index).every((earlier) => gist(earlier.reply.diagnosis) !== gist(turns[index]?.reply.diagnosis));

/** The turn whose photos this one diagnoses, unless it only recalls an earlier diagnosis. */
function photosOf(turns: Turn[], index: number): Turn | undefined {
  const owner = turns.slice(0, index + 1).findLast((turn) => photoCount(turn) > 0);
  return owner === turns[index] || rediagnosed(turns, index) ? owner : undefined;
}

const gist = (diagnosis: Diagnosis | null | undefined): string =>
  JSON.stringify([diagnosis?.status, diagnosis?.candidates]);

function paragraph(text: string): Markup {
  const lines = text.split("\n");
  return lines.every((line) => line.startsWith("- "))
    ? html`<ul>${lines.map((line) => html`<li>${marked(line.slice(2))}</li>`)}</ul>`
    : html`<p>${marked(text)}</p>`;
}

const marked = (text: string): Markup[] =>
  text.split("(Unverified.)").map((part, index) => html`${unverified(index > 0)}${part}`);

const sourceList = ({ sources }: Reply): Markup =>
  sources.length > 0
    ? html`<ol class="sources">${sources.map((source) => html`<li>${citation(source)}</li>`)}</ol>`
    : nothing;

function evidence(reply: Reply): Markup {
  if (reply.sources.length + reply.facts.length === 0) return nothing;
  const doubted = reply.facts.filter((fact) => fact.unverified).length;
  const fact = (each: Reply["facts"][number]): Markup =>
    html`<li>${each.text} ${unverified(each.unverified)} <span class="quiet">${each.sources.map((at) => `[${at + 1}]`).join("")}</span></li>`;
  return html`<details class="evidence">
    <summary>${counted(reply.sources.length, "source")}${doubted > 0 ? `, ${counted(doubted, "unverified fact")}` : ""}</summary>
    <ul class="facts">${reply.facts.map(fact)}</ul>
    ${sourceList(reply)}
  </details>`;
}
