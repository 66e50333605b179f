/** A plain page is drawn for a newcomer. This is no module, so it can hide that from others before anything is painted. */
try {
  // An earlier release noted only the language.
  const hasBegun = localStorage.getItem("tabletop-tutor-begun") ?? String(localStorage.getItem("tabletop-tutor-language") !== null);
  document.documentElement.toggleAttribute("data-begun", hasBegun === "true");
  addEventListener("DOMContentLoaded", () => {
    // The modules have not come, so the plain page is all that there will be.
    if (document.getElementById("starting")?.hidden) document.documentElement.removeAttribute("data-begun");
  });
} catch {
  // With no storage, everyone is a newcomer.
}
