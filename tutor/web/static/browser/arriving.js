/** A plain page is drawn for a newcomer. This is no module, so it can hide that from others before anything is painted. */
try {
  // An earlier release noted only the language.
  const hasBegun = localStorage.getItem("tabletop-tutor-begun") ?? String(localStorage.getItem("tabletop-tutor-language") !== null);
  document.documentElement.toggleAttribute("data-begun", hasBegun === "true");
  document.documentElement.classList.add("arriving");
  // Modules have run by then, or never will.
  addEventListener("DOMContentLoaded", () => document.documentElement.classList.remove("arriving"));
} catch {
  // With no storage, everyone is a newcomer.
}
