const UNIT = 100;

// A letter, or a row and a column, lights its places in the picture beside it.
function light(word, on) {
  const figure = word.closest(".row").querySelector("figure");
  if (!figure) return;
  for (const ring of figure.querySelectorAll(".lit")) ring.remove();
  if (!on) return;
  const { origin, letters } = JSON.parse(figure.dataset.places);
  const [row, column] = word.textContent.match(/\d+/g) ?? [];
  const lettered = letters.filter(([letter]) => letter === word.textContent).map(([, at]) => at);
  for (const [x, y] of row ? [[origin[0] + (column - 1), origin[1] + (row - 1)]] : lettered) {
    const svg = figure.querySelector("svg");
    const ring = document.createElementNS(svg.namespaceURI, "circle");
    const look = { class: "lit", cx: x * UNIT, cy: y * UNIT, r: (row ? 0.55 : 0.34) * UNIT };
    for (const [name, value] of Object.entries(look)) ring.setAttribute(name, value);
    svg.append(ring);
  }
}

for (const word of document.querySelectorAll(".place")) {
  word.onmouseenter = word.onfocus = word.onclick = () => light(word, true);
  word.onmouseleave = word.onblur = () => light(word, false);
}

for (const article of document.querySelectorAll("article")) {
  const rows = [...article.querySelectorAll(".row")];
  if (rows.length < 2) continue;
  const nav = document.createElement("nav");
  nav.innerHTML =
    '<button>Back</button><span aria-live="polite"></span><button>Next</button><button></button>' +
    '<label><input type="checkbox"> Hide conclusions</label>';
  const [back, place, next, all, hide] = nav.children;
  let current = 0;
  const isHidden = () =>
    article.matches(".asking") && rows[current].matches(":not(.asked)") && rows[current].querySelector("p .conclusion");
  const show = (index, stepping = true) => {
    current = Math.max(0, Math.min(rows.length - 1, index));
    article.classList.toggle("stepping", stepping);
    rows.forEach((row, i) => row.classList.toggle("current", i === current));
    for (const section of article.querySelectorAll("section")) {
      section.classList.toggle("current", section.contains(rows[current]));
    }
    place.textContent = stepping ? `${current + 1} of ${rows.length}` : "";
    back.disabled = current === 0;
    next.disabled = current === rows.length - 1;
    next.textContent = stepping && isHidden() ? "Reveal" : "Next";
    all.textContent = stepping ? "Show all" : "Step through";
  };
  const refresh = () => show(current, article.matches(".stepping"));
  const move = (by) => {
    if (by > 0 && isHidden()) {
      rows[current].classList.add("asked");
      return refresh();
    }
    show(current + by);
    if (article.getBoundingClientRect().top < 0) article.scrollIntoView();
  };
  back.onclick = () => move(-1);
  next.onclick = () => move(1);
  all.onclick = () => show(current, !article.matches(".stepping"));
  hide.firstChild.onchange = (event) => {
    article.classList.toggle("asking", event.target.checked);
    refresh();
  };
  for (const conclusion of article.querySelectorAll("p .conclusion")) {
    conclusion.closest(".row").classList.add("concludes");
    conclusion.onclick = () => {
      conclusion.closest(".row").classList.add("asked");
      refresh();
    };
  }
  document.addEventListener("keydown", (event) => {
    const by = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
    const focused = document.activeElement.closest("article") ?? document.querySelector("article");
    if (by && !event.altKey && focused === article) move(by);
  });
  article.querySelector("section").before(nav);
  show(0);
}
