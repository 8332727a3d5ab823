/** What an error page tells a viewer. Programs get the error's own message, which is always English. */
import { HttpError } from '../../base/http-error.js'
import type { PageContext } from './page.js'
import type { Translate } from './words.js'

/** An error that a viewer may meet, and so has words in their language too. */
export class ViewerError extends HttpError {
  readonly told: (t: Translate) => string

  constructor(status: number, message: string, told: (t: Translate) => string) {
    super(status, message)
    this.told = told
  }
}

function inGeneral(status: number, t: Translate): [title: string, advice: string] {
  if (status === 404) return [t('Not found'), t('There is nothing at this address.')]
  if (status === 429 || status === 503) return [t('Not available just now'), t('Try again in a moment.')]
  if (status >= 500) return [t('Something went wrong'), t('Try again in a moment.')]
  if (status === 401 || status === 403) return [t('Not allowed'), t('This is for the organisers.')]
  return [t('Not understood'), t('Something is wrong with this address.')]
}

/** For views/problem.njk. A cause that has no words in the viewer's language follows in English. */
export function problemContext(status: number, detail: string, t: Translate, error?: unknown): PageContext {
  const [title, advice] = inGeneral(status, t)
  return error instanceof ViewerError ? { title, advice: error.told(t) } : { title, advice, detail }
}
