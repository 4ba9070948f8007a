"use strict";
// Tables come stacked, which fits any width. Each is set in columns for as long as its columns fit.

function fitTables() {
  for (const table of document.querySelectorAll("table.figures")) {
    table.classList.remove("stacked");
    table.classList.toggle("stacked", table.offsetWidth > table.parentElement.clientWidth);
  }
}

fitTables();
addEventListener("resize", fitTables);
matchMedia("print").addEventListener("change", fitTables);
