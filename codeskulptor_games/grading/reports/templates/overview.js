// Only a screenful or two of a list is laid out, so a class of any size stays quick.
const STEP = 100;
for (const list of document.querySelectorAll(".list")) {
  const [search, more, count, body] = ["input", ".more", "output", "tbody"].map(
    (selector) => list.querySelector(selector),
  );
  const rows = [...body.rows].map((row) => ({ row, text: row.textContent.toLowerCase() }));
  let most = STEP;
  const show = () => {
    const wanted = search.value.trim().toLowerCase();
    const found = rows.filter(({ text }) => text.includes(wanted)).map(({ row }) => row);
    const shown = found.slice(0, most);
    for (const row of shown) row.hidden = false;
    body.replaceChildren(...shown);
    count.textContent = `${shown.length} of ${found.length}`;
    more.hidden = shown.length === found.length;
  };
  search.addEventListener("input", () => { most = STEP; show(); });
  more.addEventListener("click", () => { most += 5 * STEP; show(); });
  for (const button of list.querySelectorAll("th button")) {
    button.addEventListener("click", () => {
      const heading = button.parentNode, key = button.value;
      const sign = heading.ariaSort === "ascending" ? -1 : 1;
      for (const other of heading.parentNode.cells) other.ariaSort = null;
      heading.ariaSort = sign > 0 ? "ascending" : "descending";
      rows.sort((a, b) => sign * (a.row.dataset[key] - b.row.dataset[key]));
      show();
    });
  }
  show();
}
