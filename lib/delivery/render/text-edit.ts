/** How to make one text from another that is much like it, in few bytes and little time. */

/** A number copies so many characters, a string takes the place of as many, and `[n]` moves on or back in the old text. */
export type Step = number | string | readonly [number]

/** A shorter run costs more to name than to send. */
const SHORTEST_COPY = 5
/** So many equal characters show that the two texts are in step again. */
const ANCHOR = 12
/** How far the old text is searched for them: a few cells, or a few cars of the map. */
const REACH = 800
/** Passing over so many old characters is as bad as sending one new one, since they are likely to be needed next. */
const SKIPPED_A_SENT = 6
/** Texts that differ in more are not worth the search. */
const MOST_PROBES = 3000

function runAt(old: string, from: number, text: string, at: number, most: number = text.length): number {
  const end = Math.min(most, text.length - at, from < 0 ? 0 : old.length - from)
  let length = 0
  while (length < end && old.charCodeAt(from + length) === text.charCodeAt(at + length)) length++
  return length
}

/** Where the texts agree again: after so many new characters, at which place in the old. */
function rejoin(old: string, from: number, text: string, at: number, probes: number): [sent: number, from: number] {
  // Mostly a few digits have changed, and nothing has moved.
  for (let sent = 1; sent < SHORTEST_COPY + 2; sent++) {
    if (runAt(old, from + sent, text, at + sent, ANCHOR) === ANCHOR) return [sent, from + sent]
  }
  const start = Math.max(0, from - REACH)
  const near = old.slice(start, from + REACH)
  let best: [number, number] = [text.length - at, from + text.length - at]
  let least = Number.POSITIVE_INFINITY
  for (let sent = 0; sent < Math.min(least, probes, text.length - at); sent++) {
    const anchor = text.slice(at + sent, at + sent + ANCHOR)
    if (anchor.length >= SHORTEST_COPY && old.startsWith(anchor, from + sent)) return [sent, from + sent]
    if (anchor.length < ANCHOR) continue
    for (const found of [near.indexOf(anchor, from - start), near.lastIndexOf(anchor, from - start)]) {
      const cost = sent + SHORTEST_COPY + Math.abs(start + found - from) / SKIPPED_A_SENT
      if (found >= 0 && cost < least) [least, best] = [cost, [sent, start + found]]
    }
  }
  return best
}

/** The steps begin at the start of `old`. `end` is where they leave off in it. */
export function stepsBetween(old: string, text: string): { steps: Step[]; end: number } {
  const steps: Step[] = []
  let [from, at, probes] = [0, 0, MOST_PROBES]
  while (at < text.length) {
    const run = runAt(old, from, text, at)
    if (run > 0) steps.push(run)
    from += run
    at += run
    if (at === text.length) break
    const [sent, next] = rejoin(old, from, text, at, probes)
    if (sent > 0) steps.push(text.slice(at, at + sent))
    if (next !== from + sent) steps.push([next - from - sent])
    probes -= next === from + sent && sent < ANCHOR ? 0 : sent + 1
    from = next
    at += sent
  }
  return { steps, end: from }
}
