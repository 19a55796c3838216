/**
 * A lab's solution and its usual mistakes. Each mistake is a list of `[text, replacement]`, applied to the solution in
 * turn. A text that is absent, or is there twice, throws.
 */
export function lab(solution, edits) {
  const replace = (code, [text, replacement]) => {
    const parts = code.split(text);
    if (parts.length !== 2) throw new Error(`Expected "${text}" exactly once in:\n${code}`);
    return parts.join(replacement);
  };
  const mistakes = Object.entries(edits).map(([id, changes]) => [id, changes.reduce(replace, solution)]);
  return { solution, mistakes: Object.fromEntries(mistakes) };
}
