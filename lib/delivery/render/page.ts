/** The frame around every page: head, navigation, and the policy that says what the browser may run. */

import { createHash, randomUUID } from 'node:crypto'
import { classesOf } from '../../timing/analysis/result.js'
import type { Session, SessionInfo } from '../../timing/model/snapshot.js'
import { DEFAULT_SPORT, sportOf } from '../../timing/sports/sports.js'
import { filtersOf } from './filters.js'
import { channelLinks, destinationsFor } from './navigation.js'
import { type Part, piecesOf, sumOf } from './parts.js'
import { sessionTitle } from './printing.js'
import { type Query, withQuery, writeQuery } from './query.js'
import { HTML, Rendition } from './rendition.js'
import type { Subject } from './subject.js'
import { render } from './templates.js'
import { withCarsMeant } from './typed-cars.js'
import type { Site } from './view.js'
import { wire } from './wire.js'
import { LANGUAGES, languageName, type Translate, wordsIn } from './words.js'

/** Paths below the channel's base. */
export interface Downloads {
  readonly csv?: string
  readonly json: string
}

/** One of the tables of the session that a page shows, such as `laps`. */
export function tableDownloads({ session = 'latest' }: Query, name: string, filter: Query = {}): Required<Downloads> {
  const path = `/api/v1/sessions/${encodeURIComponent(session)}/${name}`
  return { csv: withQuery(`${path}.csv`, filter), json: withQuery(path, filter) }
}

export interface PageContext {
  readonly title: string
  /** The keys of the cars whose rows a search leaves out. */
  readonly unfound?: readonly string[]
  /** The page's own data, where that is not its session's table. */
  readonly downloads?: Downloads
  /** What a link to it says beneath the title. */
  readonly preview?: string
  readonly [name: string]: unknown
}

export interface Page {
  readonly site: Site
  /** The page's own path, with the channel's base. */
  readonly path: string
  readonly template: string
  /** What shapes the content, with `lang` as negotiated; and what shapes only the page, as it was asked for. */
  readonly query: Query
  readonly page: Query
  readonly context: PageContext
  readonly parts?: readonly Part[]
  /** Makes the page keep itself up to date. */
  readonly live?: {
    readonly subject: Subject
    readonly patience?: number
    readonly pace?: string
    readonly version: number
    readonly staleSince: string | undefined
  }
  readonly framable?: boolean | undefined
  /** The session that the page is about, and whether it stays with that one, as a result does. */
  readonly session?: Session
  readonly pinned?: boolean
  /** The session to which the navigation leads, where that is another. */
  readonly onShow?: SessionInfo
}

const REFRESH_SECONDS = 10

/**
 * Inline and as old as script itself, so that it runs where live.js does not load or parse. live.js calls it off.
 * It waits while the viewer is in a form.
 */
const FALLBACK = `var fallback=setInterval(function(){var e=document.activeElement;e&&e.form||location.reload()},${REFRESH_SECONDS}000)`
/** Without script nothing can tell that a viewer is typing, so forms are offered on a page that does not reload. */
const NO_FORMS = 'form{display:none!important}'

/** Around a part's index, it keeps the part's place, so that long tables do not pass through the template. Nobody can guess it. */
const PLACE: string = randomUUID()

const LANGUAGE_NAMES: readonly (readonly [string, string])[] = LANGUAGES.map(code => [code, languageName(code)])

function rowsOfCars(keys: readonly string[], suffix = '', table = ''): string {
  const inCss = (key: string): string => key.replace(/[^\w]/gu, sign => `\\${sign.codePointAt(0)?.toString(16)} `)
  return keys.map(key => `${table}tr[data-car="${inCss(key)}"]${suffix}`).join()
}

/** Followed cars are marked by a style of the page, so that the rows are the same for every viewer. */
function followStyle(follow: string | undefined): string {
  if (!follow) return ''
  const keys = follow.split(',')
  return `${rowsOfCars(keys, ' td')}{background:rgba(64,140,255,.16)}${rowsOfCars(keys)}{outline:2px solid #408cff;outline-offset:-2px}`
}

function allowed(...inline: string[]): string {
  const hashed = (text: string): string => ` 'sha256-${createHash('sha256').update(text).digest('base64')}'`
  return inline.filter(Boolean).map(hashed).join('')
}

/** What a tab, a bookmark and a shared link say: the page, its session and its event. */
function sharingOf(title: string, session: Session | undefined, t: Translate): { title: string; about: string } {
  const info = session && (session.rows.length > 0 || session.info.name) ? session.info : undefined
  const list = (...names: (string | null | undefined)[]): string => [...new Set(names)].filter(Boolean).join(' · ')
  return {
    title: list(title, info && sessionTitle(info, t), info?.event ?? info?.track),
    about: list(t('Live timing'), info?.event, info?.track),
  }
}

export function renderPage(request: Page): Rendition {
  const { site, path, template, query, page, context, parts = [], live, framable, session, pinned } = request
  const info = session?.info
  const t = wordsIn(query.lang)
  const carried: Query = {
    class: query.class,
    delay: page.delay,
    follow: page.follow,
    lang: page.lang,
    pace: page.pace,
    theme: page.theme,
    session: query.session,
  }
  const asked: Query = { ...query, lang: undefined, ...page }
  const own: Query = { ...carried, columns: query.columns, set: page.set, find: page.find }
  const viewer = { path, carry: writeQuery(carried), own: writeQuery(own) }
  const meant = session ? withCarsMeant(session, asked) : asked
  const style = followStyle(meant.cars) + (site.club?.style ?? '')
  const chosenStyle =
    followStyle(meant.follow) +
    (context.unfound?.length ? `${rowsOfCars(context.unfound, '', '#timing ')}{display:none!important}` : '')
  const noForms = live && !page.pause ? NO_FORMS : ''
  const data = pinned && info ? `/api/v1/sessions/${info.id}` : undefined
  const html = render(template, {
    words: sportOf(info ?? request.onShow ?? { sport: DEFAULT_SPORT }).words,
    ...context,
    site,
    path,
    query,
    page,
    t,
    destinations: destinationsFor(site.menu, request.onShow ?? info).map(({ name, ...rest }) => ({
      ...rest,
      name: name(t),
    })),
    channels: channelLinks(site, { ...carried, class: '', follow: '', session: '' }, t),
    filters: filtersOf(asked, info, t),
    languages: LANGUAGE_NAMES,
    downloads: context.downloads ?? {
      csv: data ? `${data}.csv` : '/api/v1/live/rows.csv',
      json: data ?? '/api/v1/live',
    },
    sharing: { ...sharingOf(context.title, session, t), ...(context.preview && { about: context.preview }) },
    classNames: JSON.stringify(session ? classesOf(session) : []),
    parts: Object.fromEntries(parts.map(({ id }, index) => [id, PLACE + index + PLACE])),
    live: live && {
      ...live,
      query: writeQuery(live.subject.query),
      parts: parts.map(({ id }) => id).join(' '),
      sum: sumOf(parts),
      fallback: FALLBACK,
      refreshSeconds: REFRESH_SECONDS,
    },
    style,
    chosenStyle,
    noForms,
    viewer,
    /** To another page of this channel, keeping the viewer's choices. */
    link: (to: string, changes: Query = {}): string => withQuery(site.base + to, { ...carried, ...changes }),
    /** To this page, with some choices changed; an empty value drops one. */
    here: (changes: Query): string => withQuery(path, { ...asked, pause: '', ...changes }),
    without: (name: string): string => withQuery(path, { ...asked, pause: '', [name]: '' }),
    /** The hidden fields by which a form keeps the choices that it does not offer. */
    kept: (...offered: string[]): [string, string | undefined][] =>
      Object.entries(asked).filter(([name, value]) => value && name !== 'pause' && !offered.includes(name)),
  })
  const body = html
    .split(PLACE)
    .flatMap((piece, index) => (index % 2 ? piecesOf(parts[Number(piece)] as Part, part => part.html) : piece))
    .map(piece => (viewer.own ? wire.carry(piece, viewer) : piece))
  const policy = [
    "default-src 'none'",
    `script-src 'self'${allowed(live ? FALLBACK : '')}`,
    `style-src 'self'${allowed(style, chosenStyle, noForms)}`,
    "img-src 'self'; connect-src 'self'; manifest-src 'self'; form-action 'self'; base-uri 'none'",
    ...(framable ? [] : ["frame-ancestors 'self'"]),
  ]
  const headers = {
    'Content-Type': HTML,
    'Content-Language': query.lang ?? 'en',
    'Content-Security-Policy': policy.join('; '),
    'X-Content-Type-Options': 'nosniff',
    Vary: 'Accept-Encoding, Accept-Language, Accept, User-Agent',
    ...(live && { 'X-Version': String(live.version) }),
  }
  return new Rendition(body, headers, `${site.epoch}-`)
}
