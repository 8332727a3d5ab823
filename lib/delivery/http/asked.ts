/** What a request asks for, read from its URL and headers. */
import type { RouterContext } from '@koa/router'
import type { Context } from 'koa'
import type { Channel } from '../../live/channel.js'
import type { Snapshot } from '../../timing/model/snapshot.js'
import { JSON_TYPE, MSGPACK_TYPE } from '../render/encode.js'
import {
  anyText,
  CONTENT_PARAMETERS,
  DELAY_PARAMETER,
  oneOf,
  PAGE_PARAMETERS,
  type Parameter,
  type Parameters,
  type Query,
  readQuery,
} from '../render/query.js'
import type { View } from '../render/view.js'
import { LANGUAGES, languageAmong } from '../render/words.js'
import { snapshotAfter } from './channel-site.js'
import { type Steps, stepsOf } from './steps.js'

/** The path's own parameters count as part of the query. */
export function searchOf(context: Context): URLSearchParams {
  const search = new URLSearchParams(context.querystring)
  for (const [name, value] of Object.entries((context as RouterContext).params ?? {})) search.set(name, value)
  return search
}

export function queryOf(search: URLSearchParams, parameters?: Parameters): Query {
  return readQuery(search, { ...CONTENT_PARAMETERS, ...parameters })
}

export function delayMsOf(search: URLSearchParams): number {
  return Number(readQuery(search, DELAY_PARAMETER).delay ?? 0) * 1000
}

/** The newest, or with `delay=` the one of so long ago. */
export function snapshotAskedBy(context: Context, channel: Channel): Snapshot {
  return snapshotAfter(channel, delayMsOf(searchOf(context)))
}

/** As the request says, whoever sent it. So it may shape that sender's answer, and must admit nobody. */
export function isForwardedAsHttps(context: Context): boolean {
  return /^https\b/i.test(context.get('X-Forwarded-Proto'))
}

/** For the few addresses that must be whole, as the visitor reached this node. */
export function originOf(context: Context): string {
  return `${isForwardedAsHttps(context) ? 'https' : 'http'}://${context.host.slice(0, 260).toLowerCase()}`
}

export function wantsPatch(search: URLSearchParams): boolean {
  return readQuery(search, { as: oneOf('html', 'patch') }).as !== undefined
}

export function stepsAskedBy(context: Context, view: View): Steps | undefined {
  const { pace } = readQuery(searchOf(context), { pace: oneOf('full', 'steady') })
  return pace ? stepsOf(view.name, /^on\b/i.test(context.get('Save-Data'))) : undefined
}

export function languageOf(context: Context): string | undefined {
  const language = languageAmong(context.acceptsLanguages())
  return language && language !== LANGUAGES[0] ? language : undefined
}

/** For `renderPage`. A page without `lang=` is in the browser's language. */
export function pageAskedBy(
  context: Context,
  parameters?: Parameters,
  pageParameters?: Parameters,
): { query: Query; page: Query } {
  const search = searchOf(context)
  const query = queryOf(search, parameters)
  const page = readQuery(search, { ...PAGE_PARAMETERS, ...pageParameters })
  return { query: page.lang ? query : { ...query, lang: languageOf(context) }, page }
}

/** For an error page, which keeps every choice but one that is itself at fault. */
export function choicesKeptBy(context: Context): { query: Query; page: Query } {
  const search = new URLSearchParams(context.querystring)
  const valid = ([name, parameter]: [string, Parameter]): [string, string | undefined] => {
    try {
      return [name, readQuery(search, { [name]: parameter })[name]]
    } catch {
      return [name, undefined]
    }
  }
  const { class: name, ...page } = Object.fromEntries(Object.entries({ class: anyText, ...PAGE_PARAMETERS }).map(valid))
  return { query: { class: name, lang: page.lang ?? languageOf(context) }, page }
}

export function dataTypeOf(context: Context): string {
  const type = context.accepts(JSON_TYPE, MSGPACK_TYPE, 'application/x-msgpack')
  return type && type !== JSON_TYPE ? MSGPACK_TYPE : JSON_TYPE
}

/** curl and its kin accept anything, but a person is reading. */
export function wantsText(context: Context): boolean {
  const terminal = /^(curl|wget|httpie|xh)\//i.test(context.get('User-Agent'))
  return context.accepts(terminal ? ['text/plain', 'text/html'] : ['text/html', 'text/plain']) === 'text/plain'
}

/** Of an error: whether someone with a browser is asking. */
export function wantsPage(context: Context): boolean {
  return !context.path.includes('/api/') && context.accepts('application/problem+json', 'text/html') === 'text/html'
}
