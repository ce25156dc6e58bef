// The network always comes first. The copy that the page keeps is only for when the server is out of
// reach, so that Ratz opens and says so, where the browser would show its own error page.
addEventListener("install", () => skipWaiting());

addEventListener("fetch", (event) => {
  const { request } = event;
  const path = request.url.replace(registration.scope, "").split(/[?#]/)[0];
  if (request.method !== "GET" || !(path === "" || path.startsWith("assets/"))) return;
  const kept = () => caches.match(registration.scope + path, { ignoreVary: true });
  event.respondWith(
    fetch(request).then(
      // A proxy answers 502 or more for a server that is down.
      async (response) => (response.status >= 502 && (await kept())) || response,
      async () => (await kept()) ?? Response.error(),
    ),
  );
});
