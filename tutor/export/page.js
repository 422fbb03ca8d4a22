for (const article of document.querySelectorAll("article")) {
  const sections = [...article.querySelectorAll("section")];
  const nav = document.createElement("nav");
  nav.innerHTML = '<button>Back</button><span aria-live="polite"></span><button>Next</button><button></button>';
  const [back, place, next, all] = nav.children;
  let current = 0;
  const show = (index, stepping = true) => {
    current = Math.max(0, Math.min(sections.length - 1, index));
    article.classList.toggle("stepping", stepping);
    sections.forEach((section, i) => section.classList.toggle("current", i === current));
    // Count stages only, so that the number matches the heading's.
    const stages = sections.length - 2;
    const where = current === 0 ? "Start" : current > stages ? "End" : `${current} of ${stages}`;
    place.textContent = stepping ? where : "";
    back.disabled = current === 0;
    next.disabled = current === sections.length - 1;
    all.textContent = stepping ? "Show all" : "Step through";
  };
  const move = (by) => {
    show(current + by);
    if (article.getBoundingClientRect().top < 0) article.scrollIntoView();
  };
  back.onclick = () => move(-1);
  next.onclick = () => move(1);
  all.onclick = () => show(current, !article.classList.contains("stepping"));
  document.addEventListener("keydown", (event) => {
    const by = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
    const focused = document.activeElement.closest("article") ?? document.querySelector("article");
    if (by && !event.altKey && focused === article) move(by);
  });
  sections[0].before(nav);
  show(0);
}
