/** Whether two spellings name the same driver, team or event. */

/** Letters that Unicode does not take apart into a base and an accent. */
const UNACCENTED: Readonly<Record<string, string>> = { ß: 'ss', ø: 'o', æ: 'ae', ł: 'l', đ: 'd', ı: 'i' }
const SUFFIXES: ReadonlySet<string> = new Set(['jr', 'jnr', 'junior', 'sr', 'snr', 'senior'])

export function wordsOf(name: string): string[] {
  const bare = name
    .toLowerCase()
    .normalize('NFKD')
    .replace(/[\u0300-\u036f'’]/g, '')
    .replace(/[ßøæłđı]/g, letter => UNACCENTED[letter] ?? letter)
  return bare.match(/[\p{L}\p{M}\p{N}]+/gu) ?? [bare]
}

/** The same for `nico-hulkenberg` and `HÜLKENBERG, Nico`. */
export function nameKey(name: string): string {
  return wordsOf(name).sort().join(' ')
}

/** The same only where that is no guess: `Lewis, Scott` is `scott-lewis`, and `Lewis Scott` is somebody else. */
export function spellingKey(name: string): string {
  const [surname = '', ...rest] = name.split(',')
  const words = wordsOf([...rest, surname].join(' '))
  const suffixes = words.filter(word => SUFFIXES.has(word))
  return [...words.filter(word => !SUFFIXES.has(word)), ...suffixes].join(' ')
}

/** `Red Bull Racing` mentions `red-bull`; `Racing Bulls` does not. */
export function mentions(text: string, name: string): boolean {
  return ` ${wordsOf(text).join(' ')} `.includes(` ${wordsOf(name).join(' ')} `)
}

/** The same but for a `Jr`, or for first names cut down to their initials. */
export function resembles(a: string, b: string): boolean {
  const [ours = [], theirs = []] = [a, b].map(name => wordsOf(name).filter(word => !SUFFIXES.has(word)))
  const alike = (word: string, other = ''): boolean =>
    word === other ||
    (/^\p{L}$/u.test(word) && other.startsWith(word)) ||
    (/^\p{L}$/u.test(other) && word.startsWith(other))
  return (
    ours.length === theirs.length && ours.at(-1) === theirs.at(-1) && ours.every((word, at) => alike(word, theirs[at]))
  )
}

/** Keeps the first spelling of each name, so that later ones can be put into it. */
export class Spellings {
  readonly #byKey: Map<string, string> = new Map()

  get all(): string[] {
    return [...new Set(this.#byKey.values())]
  }

  find(name: string): string | undefined {
    return this.#byKey.get(spellingKey(name))
  }

  /** Gives the spelling that stands for `name` from now on: `proper`, unless it already has one. */
  add(name: string, proper: string = name): string {
    const known = this.find(name)
    if (known === undefined) this.#byKey.set(spellingKey(name), proper)
    return known ?? proper
  }
}

/** By the whole of the shorter name, in any order, where a first name may be an initial or cut short. */
export function isSameName(a: string, b: string): boolean {
  const [few = [], many = []] = [wordsOf(a), wordsOf(b)].sort((x, y) => x.length - y.length)
  const begins = (word: string, other: string): boolean => !/\d/.test(word) && other.startsWith(word)
  const fits = (word: string): boolean =>
    many.some(other => word === other || begins(word, other) || begins(other, word))
  return few.some(word => word.length > 1 && many.includes(word)) && few.every(fits)
}
