import { html, nothing } from "lit";
import { catalogue } from "../farm";
import { chooser, icon } from "../parts";
import type { Markup } from "../screen";

const EXAMPLES = ["How do I tell early blight from late blight?", "Can I use mancozeb on potatoes in Spain?"];

export function welcome(ask: (question: string) => unknown, attach: (files: File[]) => unknown): Markup {
  const disorders = (catalogue().value ?? []).filter((entry) => entry.type === "disorder");
  const seen = disorders.filter((entry) => entry.recognition);
  const crops = [...new Set(seen.map((entry) => entry.crop))];
  return html`<div class="welcome">
    <h1 tabindex="-1">What is wrong with your crop?</h1>
    <p class="lead">Send a photo. Foliar says what it sees and how sure it is, and advises from sources that you can open.</p>
    <p class="row">
      ${chooser(html`${icon("camera")} Take a photo`, "primary touch", "camera", attach)}
      ${chooser(html`${icon("photo")} Choose photos`, "primary-on-desk", "files", attach)}
      <span class="quiet desk">or drop or paste them here</span>
    </p>
    <div class="columns">
      <section class="card">
        <h2>A good photo</h2>
        <ul>
          <li>One affected leaf, filling the frame</li>
          <li>Daylight, in focus, without flash</li>
          <li>Both sides of the leaf: up to eight photos of one plant</li>
          <li>Name the crop, and say what happened before</li>
        </ul>
      </section>
      <section class="card">
        <h2>What Foliar knows</h2>
        ${
          seen.length > 0
            ? html`<p>It advises on ${disorders.length} disorders, and recognises ${seen.length} in photos of ${new Intl.ListFormat("en-GB").format(crops).toLowerCase()}.</p>`
            : nothing
        }
        <p>It can be wrong, so confirm before you spray. It never gives a dose. <a href="#/library">Browse the library</a></p>
      </section>
    </div>
    <p class="chips">${EXAMPLES.map((question) => html`<button @click=${() => ask(question)}>${question}</button>`)}</p>
  </div>`;
}
