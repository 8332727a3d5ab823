/** What a URL may ask of a view. Only known parameters are kept, in one spelling, so that caches stay small. */
import { HttpError } from '../../base/http-error.js'
import { LANGUAGES, languageAmong } from './words.js'

export type Query = Readonly<Record<string, string | undefined>>

/** Gives a value's one spelling, or `undefined` for the default; throws what the value should have been. */
export type Parameter = (text: string) => string | undefined
export type Parameters = Readonly<Record<string, Parameter>>

const MAX_DELAY_SECONDS = 600
const MAX_LENGTH = 500

export const anyText: Parameter = text => text

/** The first choice is the default. */
export function oneOf(...choices: readonly string[]): Parameter {
  return text => {
    const choice = text.toLowerCase()
    if (!choices.includes(choice)) throw new Error(`one of ${choices.join(', ')}`)
    return choice === choices[0] ? undefined : choice
  }
}

export function wholeNumber(least: number, most: number): Parameter {
  return text => {
    if (/^\d+$/.test(text) && Number(text) >= least && Number(text) <= most) return String(Number(text))
    throw new Error(`a whole number from ${least} to ${most}`)
  }
}

export const commaList: Parameter = text => {
  const items = text.split(/[,;]/).map(item => item.trim())
  return [...new Set(items.filter(Boolean))].join(',') || undefined
}

const delay: Parameter = text => {
  const seconds = /^\d+([.,]\d+)?$/.test(text) ? Number(text.replace(',', '.')) : Number.NaN
  if (!(seconds <= MAX_DELAY_SECONDS)) throw new Error(`a number of seconds from 0 to ${MAX_DELAY_SECONDS}`)
  return Math.round(seconds) === 0 ? undefined : String(Math.round(seconds))
}

/** `pt-BR` is `pt`. */
const language: Parameter = text => oneOf(...LANGUAGES)(languageAmong([text]) ?? text)

/** These shape every view's content. */
export const CONTENT_PARAMETERS: Parameters = { class: anyText, lang: language, session: anyText }
export const DELAY_PARAMETER: Parameters = { delay }
/** These shape only the page around the parts, so that viewers who differ in them pull the same fragments. */
export const PAGE_PARAMETERS: Parameters = {
  delay,
  follow: commaList,
  // A language that was asked for by name is kept, since it overrules the browser's.
  lang: text => language(text) ?? 'en',
  pace: oneOf('steady', 'full'),
  pause: oneOf('off', 'on'),
  theme: oneOf('dark', 'light'),
}

/** A parameter that repeats, as a form's checkboxes do, is read as a list. */
export function readQuery(search: URLSearchParams, parameters: Parameters): Query {
  const query: Record<string, string> = {}
  for (const [name, parameter] of Object.entries(parameters)) {
    const text = [...new Set(search.getAll(name))].filter(Boolean).join(',').trim()
    if (text.length > MAX_LENGTH) throw new HttpError(400, `"${name}" is longer than ${MAX_LENGTH} characters.`)
    try {
      const value = text ? parameter(text) : undefined
      if (value !== undefined) query[name] = value
    } catch (error) {
      throw new HttpError(400, `${name}=${text} is not ${(error as Error).message}.`)
    }
  }
  return query
}

/** Sorted, so that equal queries give equal text. It is in every cache's key, so plain values take a short cut. */
export function writeQuery(query: Query): string {
  let text = ''
  for (const name of Object.keys(query).sort()) {
    const value = query[name]
    if (!value) continue
    const pair = /^\w+$/.test(name + value) ? `${name}=${value}` : new URLSearchParams({ [name]: value }).toString()
    text += text ? `&${pair}` : pair
  }
  return text
}

export function withQuery(path: string, query: Query): string {
  const search = writeQuery(query)
  return search ? `${path}${path.includes('?') ? '&' : '?'}${search}` : path
}
