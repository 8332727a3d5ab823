/** The relay's page. Each form ends in a redirect to its outcome, so Back and a reload never send one again. */
import { randomUUID } from 'node:crypto'
import { LRUCache } from 'lru-cache'
import nunjucks from 'nunjucks'
import pLimit, { type LimitFunction } from 'p-limit'
import { causeOf } from '../../base/cause.js'
import { projectFile } from '../../base/project-files.js'
import { withoutSecrets } from '../../feeds/transports/address.js'
import { type Form, type Outcome, STALE } from './forms.js'
import { serverSign, timekeeperSign } from './signs.js'
import type { Station } from './station.js'

const templates: nunjucks.Environment = new nunjucks.Environment(new nunjucks.FileSystemLoader(projectFile('views')), {
  autoescape: true,
})

export class RelayPage {
  readonly #station: Station
  readonly #inTurn: LimitFunction = pLimit(1)
  /** Each is shown for as long as the settings are those that it left. */
  readonly #outcomes: LRUCache<string, Outcome & { readonly revision: number }> = new LRUCache({ max: 50 })
  #lastChange: { readonly sent: string; readonly outcome: string } | undefined

  constructor(station: Station) {
    this.#station = station
  }

  whole(outcomeId: string): string {
    const { settings, destination } = this.#station
    const { done, problem, feed: typed, trial, offer } = this.#outcome(outcomeId)
    const feed = typed ?? (settings.feed && { ...settings.feed, address: withoutSecrets(settings.feed.address) })
    return templates.render('relay/page.njk', {
      ...{ ...this.#facts(), outcomeId, done, problem, feed, trial, revision: settings.revision },
      server: destination?.url.href,
      hasFeed: settings.feed !== undefined,
      feedIsOpen: typed !== undefined,
      offer: offer && { server: offer.destination.url.href, trouble: offer.trouble, moves: offer.moves },
    })
  }

  signs(): string {
    return templates.render('relay/signs.njk', this.#facts())
  }

  /** Gives the id of the outcome. */
  submit(form: Form, fields: URLSearchParams): Promise<string> {
    return this.#inTurn(async () => {
      // A double click sends a form twice.
      if (this.#lastChange?.sent === `${fields}`) return this.#lastChange.outcome
      const before = this.#station.settings.revision
      const outcome: Outcome =
        fields.get('revision') === `${before}`
          ? await form(this.#station, fields, this.#outcome(fields.get('outcome') ?? '')).catch(error => ({
              problem: causeOf(error),
            }))
          : { problem: STALE }
      const [id, { revision }] = [randomUUID(), this.#station.settings]
      this.#outcomes.set(id, { ...outcome, revision })
      if (revision !== before) this.#lastChange = { sent: `${fields}`, outcome: id }
      return id
    })
  }

  #outcome(id: string): Outcome {
    const outcome = this.#outcomes.get(id)
    return outcome?.revision === this.#station.settings.revision ? outcome : {}
  }

  #facts(): object {
    const { feeds, nodes, lastLap, troubles } = this.#station.status()
    const signs = [timekeeperSign(feeds[0], lastLap, Date.now()), serverSign(nodes[0])]
    return { signs, troubles, waiting: nodes[0]?.waiting ?? 0 }
  }
}
