// WebKit keeps a page for Back and Forward in spite of no-store, unless it came over
// HTTPS. Such a page may show an old move, so it is fetched again.
addEventListener("pageshow", (event) => {
  if (event.persisted) location.reload();
});
