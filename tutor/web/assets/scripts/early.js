/** Keeps a tap made while the page's modules are still on their way. It is no module, so it runs before any button is drawn. */
{
  /** @type {MouseEvent | undefined} */
  let kept;
  /** @param {MouseEvent} event */
  const keep = (event) => {
    if (!(event.target instanceof Element && event.target.closest("button, [data-act]"))) return;
    event.preventDefault();
    event.stopPropagation();
    kept = event;
  };
  addEventListener("click", keep, true);
  // Modules have run by then.
  addEventListener("DOMContentLoaded", () => {
    removeEventListener("click", keep, true);
    kept?.target?.dispatchEvent(new MouseEvent("click", kept));
  });
}
