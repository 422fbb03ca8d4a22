const UNIT = 100;

/** @param {ParentNode | null} parent @param {string} query */
const allIn = (parent, query) => /** @type {HTMLElement[]} */ ([...(parent?.querySelectorAll(query) ?? [])]);

// A letter, or a row and a column, lights its places in the pictures beside it.
/** @param {HTMLElement} word @param {boolean} on */
function light(word, on) {
  for (const board of allIn(word.closest(".row, .link"), ":scope > figure [data-places]")) {
    for (const ring of board.querySelectorAll(".lit")) ring.remove();
    if (!on) continue;
    /** @type {{origin: number[], letters: [string, number[]][]}} */
    const { origin, letters } = JSON.parse(board.dataset.places ?? "");
    const [row, column] = word.textContent.match(/\d+/g)?.map(Number) ?? [];
    const lettered = letters.filter(([letter]) => letter === word.textContent).map(([, at]) => at);
    for (const [x, y] of row ? [[origin[0] + (column - 1), origin[1] + (row - 1)]] : lettered) {
      const [svg] = allIn(board, "svg");
      const ring = document.createElementNS(svg.namespaceURI, "circle");
      const look = { class: "lit", cx: x * UNIT, cy: y * UNIT, r: (row ? 0.55 : 0.34) * UNIT };
      for (const [name, value] of Object.entries(look)) ring.setAttribute(name, `${value}`);
      svg.append(ring);
    }
  }
}

for (const word of allIn(document, ".place")) {
  word.onmouseenter = word.onfocus = word.onclick = () => light(word, true);
  word.onmouseleave = word.onblur = () => light(word, false);
}

// The address holds the reader's place, so that a reload or a bookmark comes back to it.
const place = () => new URLSearchParams(location.hash.slice(1));

/** @param {Record<string, number>} values */
function remember(values) {
  const kept = place();
  for (const [name, value] of Object.entries(values)) value ? kept.set(name, `${value}`) : kept.delete(name);
  if (`${kept}` !== `${place()}`) history.replaceState(null, "", `#${kept}`);
}

// On a phone the picture takes what height the words leave.
/** @param {HTMLElement} row */
function fit(row) {
  const [[figure], article] = [allIn(row, ":scope > figure"), row.closest("article")];
  if (!figure || !article) return;
  const taken = row.getBoundingClientRect().top - article.getBoundingClientRect().top;
  const parts = [".words", "figcaption", "summary"].map((part) => allIn(row, part)[0]?.offsetHeight ?? 0);
  const words = parts.reduce((sum, height) => sum + height);
  figure.style.setProperty("--room", `${innerHeight - taken - words - 6}px`);
}

document.querySelectorAll("article").forEach((article, number) => {
  const rows = allIn(article, ".row");
  if (rows.length < 2) return;
  const [PAGE, ALL, HIDE] = ["page", "all", "hide"].map((name) => (number ? `${name}${number + 1}` : name));
  const nav = document.createElement("nav");
  nav.innerHTML =
    '<button>Back</button><span aria-live="polite"></span><button>Next</button><button></button>' +
    '<label><input type="checkbox"> Hide conclusions</label>';
  const [back, next, all] = nav.querySelectorAll("button");
  const [[count], [hide]] = [nav.querySelectorAll("span"), nav.querySelectorAll("input")];
  let current = 0;
  const isHidden = () => hide.checked && rows[current].matches(".concludes:not(.asked)");
  const show = (/** @type {number} */ index, stepping = true) => {
    current = Math.max(0, Math.min(rows.length - 1, index));
    article.classList.toggle("stepping", stepping);
    article.classList.toggle("begun", current > 0);
    article.classList.toggle("asking", hide.checked);
    rows.forEach((row, i) => row.classList.toggle("current", i === current));
    const unanswered = rows.findIndex((row) => row.matches(".concludes:not(.asked)"));
    rows.forEach((row, i) => row.classList.toggle("ahead", unanswered >= 0 && i > unanswered));
    for (const section of article.querySelectorAll("section")) {
      section.classList.toggle("current", section.contains(rows[current]));
    }
    count.textContent = stepping ? `${current + 1} of ${rows.length}` : "";
    back.disabled = current === 0;
    next.disabled = current === rows.length - 1 && !isHidden();
    next.textContent = stepping && isHidden() ? "Reveal" : "Next";
    all.textContent = stepping ? "Show all" : "Step through";
    if (stepping) fit(rows[current]);
    remember({ [PAGE]: current && current + 1, [ALL]: +!stepping, [HIDE]: +hide.checked });
  };
  const refresh = () => show(current, article.matches(".stepping"));
  const reveal = (/** @type {HTMLElement} */ row) => {
    row.classList.add("asked");
    refresh();
  };
  const move = (/** @type {number} */ by) => {
    if (by > 0 && isHidden()) return reveal(rows[current]);
    show(current + by);
    if (article.getBoundingClientRect().top < 0) article.scrollIntoView();
  };
  const restore = () => {
    const target = document.getElementById(location.hash.slice(1))?.closest(".row");
    const linked = rows.find((row) => row === target);
    if (linked) {
      history.replaceState(null, "", "#");
      show(rows.indexOf(linked), all.textContent !== "Step through");
      return (article.matches(".stepping") ? article : linked).scrollIntoView();
    }
    hide.checked = place().has(HIDE);
    const index = (parseInt(place().get(PAGE) ?? "") || 1) - 1;
    if (hide.checked) for (const row of rows.slice(0, Math.max(0, index))) row.classList.add("asked");
    show(index, !place().has(ALL));
  };
  back.onclick = () => move(-1);
  next.onclick = () => move(1);
  all.onclick = () => show(current, !article.matches(".stepping"));
  hide.onchange = refresh;
  for (const row of rows) {
    row.classList.toggle("concludes", row.querySelector(".conclusion") !== null);
    for (const part of allIn(row, "p .conclusion, figure")) {
      part.onclick = () => hide.checked && reveal(row);
    }
  }
  document.addEventListener("keydown", (event) => {
    const by = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
    const focused = document.activeElement?.closest("article") ?? document.querySelector("article");
    if (by && !event.altKey && focused === article) move(by);
  });
  addEventListener("hashchange", restore);
  addEventListener("resize", () => fit(rows[current]));
  article.querySelector("section")?.before(nav);
  restore();
});
