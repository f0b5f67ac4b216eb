// A table's page is two panes that scroll apart: what to do, and the board.
export function scrollToTask() {
  document.querySelector(".deciding").scrollTo(0, 0);
}

export function scrollToBoard() {
  document.querySelector(".showing").scrollTo(0, 0);
}
