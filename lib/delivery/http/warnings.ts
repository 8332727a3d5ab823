/** A parameter that a route does not know changes nothing, so the answer says that it was passed over. */
import type { Context } from 'koa'
import type { Parameters } from '../render/query.js'

const MOST_NAMED = 10
const LONGEST_NAME = 40

export function strayWarnings(context: Context, parameters: Parameters): string[] {
  const known = Object.keys(parameters).sort()
  const strays = [...new Set(new URLSearchParams(context.querystring).keys())].filter(name => !known.includes(name))
  return strays
    .slice(0, MOST_NAMED)
    .map(name => `There is no parameter "${name.slice(0, LONGEST_NAME)}". There are: ${known.join(', ')}.`)
}

/** For CSV and streams, which have no place for them in the body. A header holds only ASCII. */
export function warningHeaders(warnings: readonly string[]): Record<string, string> {
  if (warnings.length === 0) return {}
  const text = warnings
    .join(' ')
    .toWellFormed()
    .replace(/[^ -~]+/g, encodeURIComponent)
  // nginx refuses an answer whose headers outgrow its buffer, which is small for a stream.
  return { 'X-Warning': text.slice(0, 400) }
}

export const EXPOSED: Readonly<Record<string, string>> = {
  'Access-Control-Expose-Headers': 'ETag, X-Version, X-Warning, X-After',
}
