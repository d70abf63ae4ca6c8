// The conformance report is long, so only its own page comes with it. The others fetch it when it is wanted.

/** Until it arrives, and if it does not, a link to its own page stands in its place. */
export async function showReport() {
  const report = document.getElementById("report");
  if (!report?.dataset.from || report.hasChildNodes()) return;
  report.innerHTML = await (await fetch(report.dataset.from)).json();
}
