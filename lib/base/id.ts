const LONGEST = 60

/** Fit for an address and for a file's name, in any script. */
export function idOfWords(words: string): string {
  return [...words.replace(/[^\p{L}\p{M}\p{N}]/gu, '-')].slice(0, LONGEST).join('')
}
