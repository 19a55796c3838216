// Works a dungeon exercise out from the coordinates on the page, by Kruskal's algorithm, and answers it.

export async function answer({ page }) {
  const listed = await page.locator(".coordinates").textContent();
  const rooms = Object.fromEntries([...listed.matchAll(/([A-Z]) \((\d+), (\d+)\)/g)].map(([, name, x, y]) => [name, [x, y]]));
  const length = ([a, b]) => Math.hypot(rooms[a][0] - rooms[b][0], rooms[a][1] - rooms[b][1]);
  const offered = await page.locator(".picks button").allTextContents();
  const pairs = Object.keys(rooms).flatMap((a) => Object.keys(rooms).filter((b) => a < b).map((b) => a + b));
  const sets = Object.fromEntries(Object.keys(rooms).map((name) => [name, name]));
  const [taken, skipped] = [[], []];
  for (const edge of (offered.length > 0 ? offered : pairs).sort((one, other) => length(one) - length(other))) {
    const [from, to] = [sets[edge[0]], sets[edge[1]]];
    (from === to ? skipped : taken).push(edge);
    for (const name in sets) if (sets[name] === from) sets[name] = to;
  }
  if (offered.length === 0) return page.getByLabel("Your answer").fill(taken.reduce((sum, edge) => sum + length(edge), 0).toFixed(1));
  const isSkip = (await page.locator(".prompt").textContent()).includes("skips");
  for (const name of isSkip ? skipped.slice(0, 1) : taken) await page.getByRole("button", { name, exact: true }).click();
}
