// Keeps the page and its bundle, so that the app opens without a signal. Nothing of a user's is cached.
const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const CACHE = "shell";

/** Stores the page with the files that it names, and drops those of earlier releases. */
async function refresh() {
  const page = await fetch("/", { cache: "no-cache" });
  if (page.ok && !page.redirected) {
    const files = [...new Set((await page.clone().text()).match(/\/static\/[\w./-]+/g))];
    const cache = await caches.open(CACHE);
    await cache.addAll(files);
    await cache.put("/", page);
    for (const old of await cache.keys()) {
      if (!["/", ...files].includes(new URL(old.url).pathname)) await cache.delete(old);
    }
  }
}

worker.addEventListener("install", (event) => event.waitUntil(refresh()));

worker.addEventListener("fetch", (event) => {
  const path = new URL(event.request.url).pathname;
  if (path === "/") {
    // A weak signal neither answers nor fails, so the kept page does not wait long.
    const fresh = fetch(event.request);
    const late = new Promise((_, reject) => setTimeout(reject, 3000));
    event.respondWith(Promise.race([fresh, late]).catch(async () => (await caches.match("/")) ?? fresh));
    event.waitUntil(refresh().catch(() => {}));
  } else if (path.startsWith("/static/")) {
    event.respondWith(caches.match(path).then((kept) => kept ?? fetch(event.request)));
  }
});
