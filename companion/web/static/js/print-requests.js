// Asking the laptop for a part of the Print page.

export async function fetched(address) {
  const response = await fetch(address, { headers: { Accept: "application/json" } });
  if (!response.ok) throw new Error((await response.json()).error);
  return response.text();
}

export function problemOf(error) {
  const problem = Object.assign(document.createElement("p"), { className: "problem", role: "alert" });
  problem.textContent = error instanceof TypeError ? document.querySelector("#order").dataset.noAnswer : error.message;
  return problem;
}
