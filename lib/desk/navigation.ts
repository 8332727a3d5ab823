import type { Visitor } from './auth/auth.js'
import type { Desk, DeskLink } from './desk.js'

interface Link {
  readonly path: string
  readonly name: string
  readonly current: boolean
}

export interface Navigation {
  readonly top: readonly Link[]
  /** The pages of the group that the visitor is in. */
  readonly below: readonly Link[]
}

const GROUPS: readonly NonNullable<DeskLink['group']>[] = ['Meeting', 'Results', 'Set-up']

export function navigationOf(desk: Desk, { role }: Visitor, shown: string): Navigation {
  const link = (path: string, name: string): Link => ({ path, name, current: `${shown}/`.startsWith(`${path}/`) })
  const linksOf = (group: DeskLink['group']): Link[] =>
    desk
      .links()
      .filter(each => each.group === group)
      .map(({ path, name }) => link(path, name))
  const everyones = [...linksOf(null), link('/sessions', 'Sessions')]
  if (role !== 'operator') return { top: everyones, below: [] }
  const groups = GROUPS.map(group => ({ group, links: linksOf(group) }))
  const here = groups.find(({ links }) => links.some(({ current }) => current))
  const headings = groups.flatMap(({ group, links: [first] }) =>
    first ? { path: first.path, name: group, current: group === here?.group } : [],
  )
  const control = { path: '', name: 'Control', current: shown === '' }
  return { top: [control, ...everyones, ...headings], below: here?.links ?? [] }
}
