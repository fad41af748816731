import { html } from "lit";
import { api } from "./api";
import { act, mount, submitting } from "./screen";

async function signIn(token: string): Promise<void> {
  await api.signIn(token);
  location.replace("/");
}

/** A printed link carries its token in the fragment, which is taken out of the address at once. */
function followLink(): void {
  const token = location.hash.slice(1);
  if (token) {
    history.replaceState(null, "", location.pathname);
    void act(() => signIn(token));
  }
}

export function startSignIn(): void {
  mount(
    () => html`<main class="signin">
      <form class="card" @submit=${submitting(({ token = "" }) => signIn(token))}>
        <h1 class="brand"><img src="/static/icon.svg" alt="" /> Sign in to Foliar</h1>
        <p>Open the link or scan the code that your admin gave you, or paste your token here.</p>
        <label>Token <input name="token" type="password" autocomplete="current-password" required maxlength="200" /></label>
        <button class="primary">Sign in</button>
      </form>
    </main>`,
  );
  addEventListener("hashchange", followLink);
  followLink();
}
