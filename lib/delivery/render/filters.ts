/** The choices that make a page show less than everything now, each named so that it can be taken off. */
import type { SessionInfo } from '../../timing/model/snapshot.js'
import { sessionTitle } from './printing.js'
import type { Query } from './query.js'
import type { Translate } from './words.js'

export interface Filter {
  readonly name: string
  /** Empty while it is off. Script may turn it on, and then puts the value into `wording`. */
  readonly text: string
  readonly wording?: string
}

export function filtersOf(asked: Query, info: SessionInfo | undefined, t: Translate): Filter[] {
  const { class: name, session, delay, follow, find } = asked
  const title = info && info.id === session ? sessionTitle(info, t) : session
  const starred = t('Starred: {numbers}', { numbers: '{}' })
  const search = t('Search: {text}', { text: '{}' })
  const filters: Filter[] = [
    { name: 'session', text: title ? t('Session: {name}', { name: title }) : '' },
    { name: 'class', text: name ? t('Class: {name}', { name }) : '' },
    { name: 'delay', text: delay ? t('Delay: {n} s', { n: delay }) : '' },
    { name: 'follow', text: follow ? starred.split('{}').join(follow.replaceAll(',', ', ')) : '', wording: starred },
    { name: 'find', text: find ? search.split('{}').join(find) : '', wording: search },
  ]
  return filters.filter(({ text, wording }) => text || wording)
}
