// Finds the sections that have every word typed, whatever the case and accents. It needs no server.
const box = document.querySelector("input[type=search]"), found = document.getElementById("found");
const fold = text => text.normalize("NFD").replace(/\p{M}/gu, "").toLowerCase();
const element = (tag, properties) => Object.assign(document.createElement(tag), properties);

box.addEventListener("input", () => {
  const words = fold(box.value).split(/\s+/).filter(Boolean);
  const count = text => words.map(word => fold(text).split(word).length - 1);
  const score = ([, title, text]) => count(`${title} ${text}`).reduce((all, n) => all * Math.log1p(n), 1)
    * (1 + count(title).filter(Boolean).length);
  const hits = SECTIONS.map(section => [score(section), ...section]).filter(([points]) => words.length && points);
  found.replaceChildren(...hits.sort((a, b) => b[0] - a[0]).slice(0, 12).map(([, address, title, text]) => {
    const start = text.lastIndexOf(" ", fold(text).indexOf(words[0]) - 50) + 1, item = element("li");
    item.append(element("a", { href: box.dataset.up + address, textContent: title }),
                element("p", { textContent: `${start ? "… " : ""}${text.slice(start, start + 180)} …` }));
    return item;
  }));
  if (words.length && !hits.length) found.append(box.dataset.nothing);
  scrollTo(0, 0);
});
