/** A parser builds all of a document before it can be judged, so its depth and its length are measured first. */
import { Lexer, Parser } from 'yaml'
import { LIMITS } from './limits.js'

const TOO_DEEP = `it is nested more than ${LIMITS.nesting} deep`

export interface Excess {
  readonly offset: number
  readonly cause: string
}

export function excessInYaml(text: string): Excess | undefined {
  const parser = new Parser()
  let pieces = 0
  for (const piece of new Lexer().lex(text)) {
    for (const _ of parser.next(piece));
    const { offset, stack } = parser
    if (++pieces > LIMITS.yamlPieces) return { offset, cause: `it has more than ${LIMITS.yamlPieces} words and signs` }
    // The stack holds the document and the value too.
    if (stack.length > LIMITS.nesting + 2) return { offset, cause: TOO_DEEP }
    const open = stack.at(-1)
    const isSection = open?.type === 'block-map' || (open?.type === 'flow-collection' && open.start.source === '{')
    const length = open && 'items' in open ? open.items.length - 1 : 0
    if (isSection && length > LIMITS.sectionKeys)
      return { offset, cause: `a section has more than ${LIMITS.sectionKeys} keys` }
    if (length > LIMITS.listItems) return { offset, cause: `a list has more than ${LIMITS.listItems} items` }
  }
  return undefined
}

export function excessInJson(text: string, mostValues: number): Excess | undefined {
  let [depth, values, quoted] = [0, 0, false]
  for (let offset = 0; offset < text.length; offset++) {
    const sign = text[offset]
    if (sign === '"') quoted = !quoted
    else if (quoted) offset += sign === '\\' ? 1 : 0
    else if (sign === ']' || sign === '}') depth--
    else if (sign === '[' || sign === '{' || sign === ',') {
      if (sign !== ',' && ++depth > LIMITS.nesting) return { offset, cause: TOO_DEEP }
      if (++values > mostValues) return { offset, cause: `it has more than ${mostValues} values` }
    }
  }
  return undefined
}

/** Gives the text back, or throws what is wrong with it as the end of a sentence. */
export function measuredJson(text: string): string {
  const excess = excessInJson(text, LIMITS.jsonValues)
  if (excess) throw new Error(`${excess.cause}.`)
  return text
}
