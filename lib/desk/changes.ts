/** `/desk/changes`: what has been saved at the desk lately, each with its Undo. */

import { HttpError } from '../base/http-error.js'
import { trackDate } from '../timing/model/track-time.js'
import type { Asked, OperatorPages, Saved } from './operator-pages.js'
import type { DeskPage } from './pages.js'

const PATH = '/changes'
const LISTED = 100

export function addChangePages(pages: OperatorPages): void {
  const { records } = pages
  const from = ({ session }: Asked): DeskPage => {
    const changes = records
      .changes()
      .slice(0, LISTED)
      .map(({ record, ...change }) => ({ ...change, day: trackDate(change.at, session.info.utcOffsetMinutes) }))
    return { template: 'desk/changes', title: 'Changes', path: PATH, facts: { changes }, sessionless: true }
  }

  pages.link('Set-up', PATH, 'Changes')
  pages.page(PATH, from)
  pages.form(`${PATH}/:named/undo`, {
    from,
    async save({ named, visitor, form, context }): Promise<Saved> {
      const change = records.changes().find(({ id }) => id === named)
      if (!change) throw new HttpError(404, 'There is no such change. It may be too old to be undone.')
      await records.undo(change, visitor.name)
      // The banner's Undo leads back to the page that it stood on.
      const back = form.optional('back')
      return /^\/[\w/-]*$/.test(back)
        ? { next: back, query: Object.fromEntries(new URLSearchParams(context.querystring)) }
        : {}
    },
  })
}
