// TypeDoc's shortcuts would open its own search. They lead to the site's instead.
addEventListener(
  "keydown",
  (event) => {
    const typing = event.target instanceof HTMLInputElement;
    if ((event.key === "/" && !typing) || (event.key === "k" && event.ctrlKey)) {
      event.preventDefault();
      event.stopPropagation();
      document.querySelector("input[name=q]").focus();
    }
  },
  { capture: true },
);
