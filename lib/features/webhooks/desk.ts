/** `/desk/webhooks`: the operator adds, tests and removes them, and sees their last deliveries. */
import { randomBytes } from 'node:crypto'
import { HttpError } from '../../base/http-error.js'
import { type Form, WrongField } from '../../desk/forms.js'
import type { OperatorPages } from '../../desk/operator-pages.js'
import type { DeskPage } from '../../desk/pages.js'
import { HISTORY_MS } from '../../live/history.js'
import { trackTime } from '../../timing/model/track-time.js'
import { EVENT_TYPES, endOf, idOf } from '../events/index.js'
import { type Webhook, Webhooks, withDelivery } from './documents.js'
import { newSecret, post } from './post.js'

const PATH = '/webhooks'
const MOST_WEBHOOKS = 20
const LONGEST_URL = 2000
/** Well within the time that nginx waits for the desk. */
const TEST_TIMEOUT_MS = 8000

function urlIn(form: Form): string {
  const text = form.line('url', LONGEST_URL)
  const url = URL.canParse(text) ? new URL(text) : undefined
  if (!url || !/^https?:$/.test(url.protocol))
    throw new WrongField('url', 'Begin the address with https:// or http://.')
  if (url.username || url.password)
    throw new WrongField('url', 'Leave the name and password out of the address. The signature tells who is sending.')
  return url.href
}

function webhookIn(form: Form, version: number): Webhook {
  const url = urlIn(form)
  const delaySeconds = form.has('delay') ? form.whole('delay') : 0
  if (delaySeconds * 1000 > HISTORY_MS)
    throw new WrongField('delay', `The delay is at most ${HISTORY_MS / 1000} seconds.`)
  const ticked = EVENT_TYPES.filter(type => form.yes(type))
  const chosen = { types: ticked.length > 0 ? ticked : EVENT_TYPES, class: form.optional('class') || null }
  form.refuseStrays()
  const id = `hook_${randomBytes(6).toString('hex')}`
  return { id, url, secret: newSecret(), ...chosen, delaySeconds, after: idOf(endOf(version)) }
}

export function addWebhookPages(pages: OperatorPages): void {
  const { channel } = pages.desk
  const webhooks = new Webhooks(pages.records, pages.channel)
  const shown = (hook: Webhook): object => {
    const { givenUp, gone, deliveries } = webhooks.progressOf(hook)
    const { id, url, types, delaySeconds } = hook
    const offset = channel.newest.session.info.utcOffsetMinutes
    const timed = deliveries.map(each => ({ ...each, time: trackTime(each.at, offset) }))
    return { id, url, types, class: hook.class, delaySeconds, givenUp, gone, deliveries: timed }
  }
  const page = (added: object | null = null): DeskPage => ({
    template: 'webhooks/desk/list',
    title: 'Webhooks',
    path: PATH,
    sessionless: true,
    facts: { webhooks: webhooks.all.map(shown), types: EVENT_TYPES, added },
  })
  const from = (): DeskPage => page()
  const named = (id: string): Webhook => {
    const hook = webhooks.all.find(each => each.id === id)
    if (hook) return hook
    throw new HttpError(404, 'There is no such webhook. Someone may have removed it.')
  }

  pages.link('Set-up', PATH, 'Webhooks')
  pages.page(PATH, from)
  pages.form(PATH, {
    from,
    save: async ({ form }) => {
      const hook = webhookIn(form, channel.newest.version)
      await webhooks.change(all => {
        if (all.some(({ url }) => url === hook.url))
          throw new WrongField('url', 'That address has a webhook already. Remove it to set it anew.')
        if (all.length < MOST_WEBHOOKS) return [...all, hook]
        throw new HttpError(409, `A channel has at most ${MOST_WEBHOOKS} webhooks. Remove one first.`)
      })
      return { page: page({ id: hook.id, secret: hook.secret }) }
    },
  })
  pages.form(`${PATH}/:named/test`, {
    from,
    save: async asked => {
      const [hook, at] = [named(asked.named), Date.now()]
      const id = `test-${at}`
      const event = {
        id,
        type: 'test',
        timestamp: new Date(at).toISOString(),
        at,
        session: asked.session.info.id,
        data: {},
      }
      const { delivered, outcome } = await post(hook, id, JSON.stringify(event), TEST_TIMEOUT_MS)
      await webhooks.record(hook, progress => ({
        ...withDelivery(progress, { at, type: 'test', attempt: 1, delivered, outcome }),
        gone: progress.gone && !delivered,
      }))
      if (!delivered) throw new HttpError(424, `The test was not delivered. ${outcome}.`)
    },
  })
  pages.form(`${PATH}/:named/remove`, {
    from,
    question: asked => `The webhook to ${named(asked.named).url} is to be removed, with its secret, for good.`,
    save: asked => webhooks.change(all => all.filter(({ id }) => id !== asked.named)),
  })
}
