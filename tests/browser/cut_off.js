// Each character whose zhuyin is parted from it, cut off, or outside its button. What can be scrolled to is not cut off.
() => [...document.querySelectorAll("z-c")].flatMap((character) => {
  const boxes = character.getClientRects();
  if (!boxes.length || character.closest("details:not([open]) .items")) return [];
  const { left, right, top, bottom } = boxes[0];
  // A font's box is taller than its ink.
  const [middle, reach] = [(top + bottom) / 2, parseFloat(getComputedStyle(character).fontSize) / 2];
  let fault = boxes.length > 1 ? "parted" : "";
  let [scrollsAcross, scrollsDown] = [false, false];
  for (let outer = character.parentElement; outer.id !== "app"; outer = outer.parentElement) {
    const [box, style] = [outer.getBoundingClientRect(), getComputedStyle(outer)];
    if (style.clipPath !== "none") return [];
    scrollsAcross ||= outer.matches(".grid") || style.overflowX === "auto" && style.overflowY === "hidden";
    scrollsDown ||= style.overflowY === "auto";
    if (style.overflow === "visible" && !outer.matches("button, header, .page")) continue;
    const isAcross = !scrollsAcross && (left < box.left - 2 || right > box.right + 2);
    const isDown = !scrollsDown && (middle - reach < box.top - 2 || middle + reach > box.bottom + 2);
    if (isAcross || isDown) fault ||= `outside ${outer.localName}.${outer.className}`;
  }
  return fault ? [`${fault}: ${character.parentElement.textContent.slice(0, 12)}`] : [];
})
